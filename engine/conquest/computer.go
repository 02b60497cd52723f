package conquest

import (
	"coldfront/engine"
	"coldfront/engine/conquest/internal/ai"
	"coldfront/engine/words"
)

var levels = []engine.Level{engine.Easy, engine.Normal, engine.Hard}

func (r ruleSet) Computer(level engine.Level, seed uint64) (engine.Computer, error) {
	switch level {
	case engine.Passive:
		return engine.Sleeper{}, nil
	case engine.Easy:
		return ai.Easy(), nil
	case engine.Normal:
		return ai.Normal(seed), nil
	case engine.Hard:
		return ai.Hard(seed), nil
	default:
		return nil, words.Errorf("Conquest has no computer player “{0}”.", words.Raw(string(level)))
	}
}
