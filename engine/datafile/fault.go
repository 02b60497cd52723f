package datafile

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"strings"
)

// Place is a line of a file. Line 0 stands for the whole file.
type Place struct {
	File string
	Line int
}

func (p Place) String() string {
	switch {
	case p.Line == 0:
		return p.File
	case p.File == "":
		return fmt.Sprintf("line %d", p.Line)
	}
	return fmt.Sprintf("%s:%d", p.File, p.Line)
}

// Fault is something wrong in a file.
type Fault struct {
	Place
	Cause string
}

func (f Fault) Error() string { return f.String() + ": " + f.Cause }

// Faults lists all that an error holds. Whatever names no file is laid to the given one.
func Faults(file string, err error) []Fault {
	if err == nil {
		return nil
	}
	if joined, ok := err.(interface{ Unwrap() []error }); ok {
		var faults []Fault
		for _, part := range joined.Unwrap() {
			faults = append(faults, Faults(file, part)...)
		}
		return faults
	}
	fault, ok := errors.AsType[Fault](err)
	if whole, named := errors.AsType[*fileError](err); !ok && named {
		fault = Fault{Place{File: whole.name}, whole.cause.Error()}
	} else if !ok {
		fault.Cause = strings.TrimPrefix(err.Error(), file+": ")
	}
	if fault.File == "" {
		fault.File = file
	}
	return []Fault{fault}
}

// fileError is a fault of a whole file that keeps its cause for [errors.Is].
type fileError struct {
	name  string
	cause error
}

func (e *fileError) Error() string { return e.name + ": " + e.cause.Error() }
func (e *fileError) Unwrap() error { return e.cause }

// LineAt is the line that holds an offset in a text.
func LineAt(text []byte, offset int) int {
	return 1 + bytes.Count(text[:min(max(offset, 0), len(text))], []byte("\n"))
}

func errorAt(text []byte, offset int, cause string) error {
	return Fault{Place{Line: LineAt(text, offset)}, cause}
}

// inFile words err as "name:line: cause", or "name: cause" if it has no line.
func inFile(name string, err error) error {
	if err == nil {
		return nil
	}
	if fault, ok := errors.AsType[Fault](err); ok {
		fault.File = name
		return fault
	}
	if onPath, ok := errors.AsType[*fs.PathError](err); ok {
		err = onPath.Err
	}
	return &fileError{name, err}
}
