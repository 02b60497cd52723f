// Package console connects the program to the terminal that started it. Only
// Windows needs help with that, where the download is built without a console.
package console

import (
	"io"
	"strings"
)

// What a message box has room for.
const (
	excerptBytes = 1500
	excerptLines = 20
)

// excerpt reads all of a program's complaints, and returns the last of them,
// which say why it stopped.
func excerpt(complaints io.Reader) string {
	var last []byte
	chunk := make([]byte, excerptBytes)
	for err := error(nil); err == nil; {
		var n int
		n, err = complaints.Read(chunk)
		last = append(last, chunk[:n]...)
		last = last[max(0, len(last)-excerptBytes):]
	}
	// Windows would end the text at a NUL.
	text := strings.ReplaceAll(strings.ToValidUTF8(string(last), ""), "\x00", "")
	lines := strings.Split(strings.TrimSpace(text), "\n")
	return strings.TrimPrefix(strings.Join(lines[max(0, len(lines)-excerptLines):], "\n"), "coldfront: ")
}
