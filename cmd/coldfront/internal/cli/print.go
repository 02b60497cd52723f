package cli

import (
	"fmt"
	"io"
	"strings"
	"text/tabwriter"
)

// printRows lines cells up in columns.
func printRows(out io.Writer, rows [][]string) {
	const gap = 2
	columns := tabwriter.NewWriter(out, 0, 0, gap, ' ', 0)
	for _, row := range rows {
		fmt.Fprintln(columns, strings.Join(row, "\t"))
	}
	_ = columns.Flush() // out keeps the error
}

// percent never rounds a doubtful outcome to 0% or 100%.
func percent(fraction float64) string {
	switch {
	case fraction > 0 && fraction < 0.0005:
		return " <0.1%"
	case fraction < 1 && fraction >= 0.9995:
		return ">99.9%"
	}
	return fmt.Sprintf("%5.1f%%", 100*fraction)
}
