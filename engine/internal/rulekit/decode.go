package rulekit

import (
	"encoding/json"
	"fmt"
	"reflect"

	"coldfront/engine"
)

// Untag decodes into the type of whichever sample has the tag's kind.
func Untag[T any](tagged engine.Tagged, samples []T, kind func(T) string) (T, error) {
	var none T
	for _, sample := range samples {
		if kind(sample) != tagged.Kind {
			continue
		}
		value := reflect.New(reflect.TypeOf(sample))
		if len(tagged.Data) > 0 {
			if err := json.Unmarshal(tagged.Data, value.Interface()); err != nil {
				return none, fmt.Errorf("%s: %w", tagged.Kind, err)
			}
		}
		decoded, _ := reflect.TypeAssert[T](value.Elem())
		return decoded, nil
	}
	return none, fmt.Errorf("unknown kind %.40q", tagged.Kind)
}
