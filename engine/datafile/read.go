// Package datafile reads the files that people edit: rules, maps, mods and
// settings. It accepts text as editors really save it, and its errors name the
// file, the line and the cause.
package datafile

import (
	"bytes"
	"encoding/binary"
	"errors"
	"io"
	"io/fs"
	"unicode/utf16"
	"unicode/utf8"
)

const maxSize = 1 << 20

var errTooLarge = errors.New("the file is larger than the limit of 1 MiB")

// Read returns a text file of at most 1 MiB as [Clean] leaves it. The error
// for a missing file matches [fs.ErrNotExist].
func Read(fsys fs.FS, name string) ([]byte, error) {
	raw, err := readLimited(fsys, name)
	if err != nil {
		return nil, inFile(name, err)
	}
	text, err := Clean(raw)
	if err != nil {
		return nil, inFile(name, err)
	}
	return text, nil
}

func readLimited(fsys fs.FS, name string) ([]byte, error) {
	// Look before opening: opening a named pipe would block.
	info, err := fs.Stat(fsys, name)
	switch {
	case err != nil:
		return nil, err
	case info.IsDir():
		return nil, errors.New("this is a folder, not a file")
	case !info.Mode().IsRegular():
		return nil, errors.New("this is not an ordinary file")
	case info.Size() > maxSize:
		return nil, errTooLarge
	}
	file, err := fsys.Open(name)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()

	// The stated size can be wrong, as in a damaged archive or a growing file.
	raw, err := io.ReadAll(io.LimitReader(file, maxSize+1))
	if len(raw) > maxSize {
		return nil, errTooLarge
	}
	return raw, err
}

// Clean returns raw as UTF-8 with LF line ends and no byte-order mark. It
// accepts UTF-8 and UTF-16 of either byte order, with or without a mark, and
// LF, CRLF or CR line ends. It does not change raw.
func Clean(raw []byte) ([]byte, error) {
	text := raw
	if order, ok := utf16Order(raw); ok {
		text = fromUTF16(raw, order)
	}
	text = bytes.TrimLeft(text, "\uFEFF")
	text = bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n"))
	text = bytes.ReplaceAll(text, []byte("\r"), []byte("\n"))

	for at := 0; at < len(text); {
		r, size := utf8.DecodeRune(text[at:])
		if r == 0 || r == utf8.RuneError && size == 1 {
			return nil, errorAt(text, at, "the text is damaged or in an unknown encoding; save the file as UTF-8")
		}
		at += size
	}
	return text, nil
}

// utf16Order recognises UTF-16 by its mark or, failing that, by the zero half
// of its ASCII characters. A stray zero in UTF-8 is too rare to qualify.
func utf16Order(raw []byte) (binary.ByteOrder, bool) {
	switch {
	case bytes.HasPrefix(raw, []byte{0xFF, 0xFE}):
		return binary.LittleEndian, true
	case bytes.HasPrefix(raw, []byte{0xFE, 0xFF}):
		return binary.BigEndian, true
	}
	var little, big int
	for i := 0; i+1 < len(raw); i += 2 {
		switch {
		case raw[i+1] == 0 && raw[i] < utf8.RuneSelf:
			little++
		case raw[i] == 0 && raw[i+1] < utf8.RuneSelf:
			big++
		}
	}
	switch units := len(raw) / 2; {
	case max(little, big)*4 <= units:
		return nil, false
	case little >= big:
		return binary.LittleEndian, true
	default:
		return binary.BigEndian, true
	}
}

// fromUTF16 ends its output with an invalid byte at the first damaged
// character, so that Clean reports the line rather than guessing at it.
func fromUTF16(raw []byte, order binary.ByteOrder) []byte {
	const invalid = 0xFF
	text := make([]byte, 0, len(raw))
	for len(raw) >= 2 {
		r := rune(order.Uint16(raw))
		raw = raw[2:]
		if utf16.IsSurrogate(r) {
			if len(raw) < 2 {
				return append(text, invalid)
			}
			r = utf16.DecodeRune(r, rune(order.Uint16(raw)))
			raw = raw[2:]
			if r == utf8.RuneError {
				return append(text, invalid)
			}
		}
		text = utf8.AppendRune(text, r)
	}
	if len(raw) > 0 {
		return append(text, invalid)
	}
	return text
}
