package enginetest

import (
	"bytes"
	"encoding/json"
	"reflect"
	"regexp"
	"slices"

	"coldfront/engine"
)

const secretsKey = "secrets"

// telltale matches the values too long to turn up in a view by chance.
// Keys match too, and are told apart by their colon.
var telltale = regexp.MustCompile(`[\w+/=-]{12,}(":)?`)

func (r *run) fields(snapshot []byte) map[string]json.RawMessage {
	var fields map[string]json.RawMessage
	r.succeed(json.Unmarshal(snapshot, &fields), Secret, "the snapshot as an object")
	r.require(fields[secretsKey] != nil, Secret, "the snapshot has no key %q", secretsKey)
	return fields
}

func (r *run) secrets(snapshot []byte) []byte { return r.fields(snapshot)[secretsKey] }

func (r *run) checkSecrets(snapshot []byte) {
	fields := r.fields(snapshot)
	own, others := fields[secretsKey], r.secrets(r.snapshot(r.stranger))
	r.require(!bytes.Equal(own, others), Secret, "games of two seeds have the same secrets")

	fields[secretsKey] = others
	honest, swapped := r.load(snapshot).View(engine.Neutral), r.load(r.json(fields)).View(engine.Neutral)
	r.same(Secret, "with other secrets, a spectator's view", r.json(honest), r.json(swapped))
	// Computers get the view itself, with whatever its JSON leaves out.
	r.require(reflect.DeepEqual(honest, swapped), Secret, "with other secrets, a spectator's view differs in a field that JSON omits")

	var shown [][]byte
	for seat := engine.Neutral; int(seat) < len(r.setup.Players); seat++ {
		shown = append(shown, r.json(r.game.View(seat)))
	}
	for _, record := range r.history.Records()[r.searched:] {
		shown = append(shown, r.json(record.Notices))
	}
	r.searched = r.history.Len()
	// Events since the last look may show the secrets as they were then.
	values := slices.DeleteFunc(telltale.FindAll(own, -1), func(found []byte) bool { return bytes.HasSuffix(found, []byte(":")) })
	r.require(len(values) > 0, Secret, "the secrets %s are short enough to guess", own)
	for _, value := range append(values, r.earlierSecrets...) {
		for _, text := range shown {
			r.require(!bytes.Contains(text, value), Secret, "%s occurs in %.200s", value, text)
		}
	}
	r.earlierSecrets = values
}
