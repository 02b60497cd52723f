package conquest

import (
	"coldfront/engine"
	"coldfront/engine/words"
)

var levels = []engine.Level{engine.Easy, engine.Normal}

func (r ruleSet) Computer(level engine.Level, _ uint64) (engine.Computer, error) {
	return nil, words.Errorf("Conquest has no computer player “{0}”.", words.Raw(string(level)))
}
