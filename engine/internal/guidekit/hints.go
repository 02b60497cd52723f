package guidekit

import (
	"coldfront/engine"
	"coldfront/engine/words"
)

// Hints gathers those that are due.
type Hints []engine.Hint

// Add appends a hint if it is due.
func (h *Hints) Add(due bool, key string, title, text words.Text) {
	if due {
		*h = append(*h, engine.Hint{Key: key, Title: title, Text: text})
	}
}
