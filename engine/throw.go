package engine

import "coldfront/engine/words"

// Throw is some dice that were rolled for one reason.
type Throw struct {
	Icon        string
	Label, Help words.Text // why they were given
	Sides       int        // of each die
	Count       int        // of dice, for a throw that is still to come
	Faces       []int
	// Need is the highest face that hits. It is 0 if the faces are added up.
	Need int
	// Bonus is added to the faces. A throw may have nothing else.
	Bonus      int
	Underlined bool
	// Verdict says what came of it, in place of a count of hits.
	Verdict Cell
}

// Score is the number of hits, or the sum.
func (t Throw) Score() int {
	score := t.Bonus
	for _, face := range t.Faces {
		switch {
		case t.Need == 0:
			score += face
		case face <= t.Need:
			score++
		}
	}
	return score
}

// Lookup is the reading of a result table.
type Lookup struct {
	Title   words.Text
	Help    words.Text    // how to read it
	Working words.Text    // how the figure came about
	Figure  words.Text    // that was looked up
	Columns [2]words.Text // head the rows' labels and values
	Rows    []Fact        // a Label for the range, a Value for what follows, and perhaps a Note
	Found   int           // an index into Rows
}
