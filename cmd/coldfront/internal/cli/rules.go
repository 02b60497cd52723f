package cli

import (
	"encoding/json"
	"fmt"
	"io"

	"coldfront/engine"
	"coldfront/engine/words"
)

type rulesCommand struct {
	JSON      bool `help:"Print JSON."`
	rulesFlag `embed:""`
}

func (c rulesCommand) Run(p *program) error {
	rules, err := c.open(p)
	if err != nil {
		return err
	}
	if c.JSON {
		book, err := rules.BookJSON()
		if err != nil {
			return err
		}
		return printJSON(p.out, json.RawMessage(book))
	}
	info := rules.Info()
	fmt.Fprintf(p.out, "%s: %s\n", info.Name, info.Summary)
	if len(info.Roles) > 0 {
		names := make([]words.Text, len(info.Roles))
		for seat, role := range info.Roles {
			names[seat] = role.Name
		}
		fmt.Fprintf(p.out, "Seats, in order: %s\n", words.Join(", ", names...))
	}
	for _, table := range append(rules.Book(), optionTable(info.Options)) {
		printTable(p.out, table)
	}
	return nil
}

func optionTable(options []engine.Option) engine.Table {
	table := engine.Table{
		Title: words.T("Options"), Note: words.T("Set one with --option key=value."),
		Columns: []words.Text{words.T("Key"), words.T("Values"), words.T("Default"), words.T("Meaning")},
	}
	for _, option := range options {
		meaning := option.Help
		if option.WhenKey != "" {
			meaning = words.T("With {0}={1}: {2}", words.Raw(option.WhenKey), words.Raw(option.WhenValue), meaning)
		}
		table.Rows = append(table.Rows, []words.Text{words.Raw(option.Key), valuesOf(option), words.Raw(option.Default), meaning})
	}
	return table
}

// valuesOf lists an option's values, or only the ends of a long range.
func valuesOf(option engine.Option) words.Text {
	const listed = 8
	var values []words.Text
	for _, choice := range option.Choices {
		values = append(values, words.Raw(choice.Value))
	}
	if len(values) > listed {
		return words.T("{0} to {1}", values[0], values[len(values)-1])
	}
	return words.Join(", ", values...)
}

func printTable(out io.Writer, table engine.Table) {
	fmt.Fprintf(out, "\n== %s ==\n", table.Title)
	if !table.Note.IsZero() {
		fmt.Fprintf(out, "%s\n", table.Note)
	}
	var rows [][]string
	for _, texts := range append([][]words.Text{table.Columns}, table.Rows...) {
		row := make([]string, len(texts))
		for i, text := range texts {
			row[i] = text.String()
		}
		rows = append(rows, row)
	}
	fmt.Fprintln(out)
	printRows(out, rows)
}
