package conquest

import (
	"coldfront/engine"
	"coldfront/engine/conquest/internal/data"
)

func newReference(*data.Rules) engine.Reference { return nil }
