package rulekit

import (
	"strconv"

	"coldfront/engine"
	"coldfront/engine/words"
)

// Numbers lists the choices from low to high.
func Numbers(low, high int) []engine.Choice {
	var choices []engine.Choice
	for n := low; n <= high; n++ {
		choices = append(choices, engine.Choice{Value: strconv.Itoa(n), Label: words.Int(n)})
	}
	return choices
}
