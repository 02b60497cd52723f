package assets

import (
	"bytes"
	"io"
	"slices"
)

// Head returns a text file cut off after some lines.
func (f File) Head(lines int) File {
	text, _ := f.Read() // a file that cannot be read has no lines
	all := slices.Collect(bytes.Lines(text))
	text = bytes.Join(all[:min(lines, len(all))], nil)
	f.size, f.open = int64(len(text)), func() (io.ReadSeekCloser, error) { return inMemory{bytes.NewReader(text)}, nil }
	return f
}
