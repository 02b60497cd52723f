// Package bounds checks the numbers in saves, views and events by their type,
// so that nothing from outside can later index past the end of a table or overflow a sum.
package bounds

import (
	"encoding/json"
	"fmt"
	"reflect"

	"coldfront/engine"
	"coldfront/engine/board"
)

// Most is the largest number of any type.
const Most = 1 << 30

// Unmarshal decodes a state or a view, unless it is too large. The library stops at 10,000 levels of nesting.
func Unmarshal[T any](encoded []byte, into *T, mostBytes int) error {
	if len(encoded) > mostBytes {
		return fmt.Errorf("the game's state is larger than the limit of %d MiB", mostBytes>>20)
	}
	return json.Unmarshal(encoded, into)
}

// Table holds the range of each type of number. One that it lacks must be 0.
type Table map[reflect.Type]span

type span struct {
	what      string
	low, high int64
}

// New bounds the engine's own types, and lets other numbers run from 0 to Most.
func New(b *board.Board, seats int) Table {
	l := Table{}
	Set(l, "number", 0, Most)
	Set(l, "seat", engine.Neutral, engine.Seat(seats-1))
	Set(l, "country", 0, board.ID(b.Len()-1))
	Set(l, "weather", engine.Clear, engine.Snow)
	return l
}

// Set gives a type its range, and its name in errors.
func Set[T ~int | ~int8 | ~int16 | ~int32 | ~uint8](l Table, what string, low, high T) {
	l[reflect.TypeFor[T]()] = span{what, int64(low), int64(high)}
}

// Check names the first number in a value that is out of its range. It passes
// over maps, interfaces and unsigned numbers wider than a byte, such as seeds.
func (l Table) Check(value any) error { return l.hold(reflect.ValueOf(value)) }

func (l Table) hold(v reflect.Value) (err error) {
	switch v.Kind() {
	case reflect.Int, reflect.Int8, reflect.Int16, reflect.Int32:
		return l.within(v.Type(), v.Int())
	case reflect.Uint8:
		return l.within(v.Type(), int64(v.Uint()))
	case reflect.Pointer:
		return l.hold(v.Elem())
	case reflect.Slice, reflect.Array:
		for i := 0; err == nil && i < v.Len(); i++ {
			err = l.hold(v.Index(i))
		}
	case reflect.Struct:
		for i := 0; err == nil && i < v.NumField(); i++ {
			err = l.hold(v.Field(i))
		}
	default:
	}
	return err
}

func (l Table) within(kind reflect.Type, n int64) error {
	if s := l[kind]; n < s.low || n > s.high {
		return fmt.Errorf("%s %d is out of range", s.what, n)
	}
	return nil
}
