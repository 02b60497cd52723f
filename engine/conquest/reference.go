package conquest

import (
	"coldfront/engine"
	"coldfront/engine/conquest/internal/data"
	"coldfront/engine/conquest/internal/reference"
)

func newReference(rules *data.Rules) engine.Reference { return reference.New(rules) }
