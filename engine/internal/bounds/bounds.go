// Package bounds checks decoded numbers by their type, so that nothing stored
// or sent can later index past the end of a table or overflow a sum.
package bounds

import (
	"fmt"
	"reflect"
)

// Table holds the range of each type of number. One that it lacks must be 0.
type Table map[reflect.Type]span

type span struct {
	what      string
	low, high int
}

// Set gives a type its range, and a name for errors.
func Set[T ~int | ~uint8](all Table, what string, low, high T) {
	all[reflect.TypeFor[T]()] = span{what, int(low), int(high)}
}

// Check looks at every int and uint8 in a value, down through its pointers, lists and structs.
func (all Table) Check(value any) error { return all.hold(reflect.ValueOf(value)) }

func (all Table) hold(v reflect.Value) (err error) {
	switch v.Kind() {
	case reflect.Int, reflect.Uint8:
		n := v.Convert(reflect.TypeFor[int64]()).Int()
		if s := all[v.Type()]; n < int64(s.low) || n > int64(s.high) {
			return fmt.Errorf("%s %d is out of range", s.what, n)
		}
	case reflect.Pointer:
		return all.hold(v.Elem())
	case reflect.Slice, reflect.Array:
		for i := 0; err == nil && i < v.Len(); i++ {
			err = all.hold(v.Index(i))
		}
	case reflect.Struct:
		for i := 0; err == nil && i < v.NumField(); i++ {
			err = all.hold(v.Field(i))
		}
	}
	return err
}
