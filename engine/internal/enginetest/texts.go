package enginetest

import (
	"io/fs"
	"reflect"
	"regexp"

	"coldfront/engine"
	"coldfront/engine/words"
)

func (r *run) checkStory(guide engine.Guide, event engine.Event) {
	story := guide.Tell(event)
	text := story.Text.String()
	r.require(text != "" && text != event.EventKind(), Told, "there is no story for %#v", event)
	r.checkPlaces(text, story.From, story.To)
	r.checkTexts(story)
	r.checkThrows(story.Throws)
	r.require(story.Cue != engine.CueRound || story.Round != nil, Told, "%q has no round", text)
	if story.Round == nil {
		return
	}
	for _, side := range story.Round.Sides {
		r.checkThrows(side.Throws)
		for _, row := range side.Rows {
			r.require(row.Lost >= 0 && row.Lost <= row.Count, Told, "%q loses %d of %d", text, row.Lost, row.Count)
			r.require(!story.Round.Unit(guide, row.Unit).Name.IsZero(), Told, "%q has a unit without a name", text)
		}
	}
	for _, lookup := range story.Round.Lookups {
		r.require(lookup.Found >= 0 && lookup.Found < len(lookup.Rows), Told, "%q finds row %d of %d", lookup.Title, lookup.Found, len(lookup.Rows))
	}
}

// retell has the last view tell some of the whole game, as the history screen does.
func (r *run) retell() {
	const mostRecords = 40
	listener := r.anySeat()
	guide := r.guide(r.game.View(listener))
	for _, record := range sample(r, r.history.Records(), mostRecords) {
		for _, notice := range record.Notices {
			if notice.To.Has(listener) {
				r.checkStory(guide, notice.Event)
			}
		}
	}
}

func (r *run) checkThrows(throws []engine.Throw) {
	for _, throw := range throws {
		for _, face := range throw.Faces {
			r.require(face >= 1 && face <= throw.Sides, Told, "%q shows %d on a d%d", throw.Label, face, throw.Sides)
		}
	}
}

var placeholder = regexp.MustCompile(`\{\d+\}`)

// checkText requires an argument for each placeholder, in the plural too.
func (r *run) checkText(text words.Text) {
	if !text.Verbatim {
		for _, found := range placeholder.FindAllString(text.Pattern+text.Plural, -1) {
			r.require(len(found) == len("{0}") && int(found[1]-'0') < len(text.Args), Told, "nothing fills %s in %q", found, text.Pattern)
		}
	}
	for _, arg := range text.Args {
		r.checkText(arg)
	}
}

func (r *run) checkIcon(name string) {
	if name != "" && r.Art != nil && !r.icons[name] {
		_, err := fs.Stat(r.Art, "icons/"+name+".png")
		r.succeed(err, Told, "an icon")
		r.icons[name] = true
	}
}

// checkTexts finds every text, error and icon in some values.
func (r *run) checkTexts(values ...any) {
	for _, value := range values {
		r.findTexts(reflect.ValueOf(value))
	}
}

func (r *run) findTexts(v reflect.Value) {
	switch v.Kind() {
	case reflect.Pointer, reflect.Interface:
		r.findTexts(v.Elem())
	case reflect.Slice, reflect.Array:
		for i := range v.Len() {
			r.findTexts(v.Index(i))
		}
	case reflect.Struct:
		if text, ok := reflect.TypeAssert[words.Text](v); ok {
			r.checkText(text)
			return
		}
		for i := range v.NumField() {
			switch field := v.Field(i); {
			case field.Kind() == reflect.String && v.Type().Field(i).Name == "Icon":
				r.checkIcon(field.String())
			case field.CanInterface():
				r.findTexts(field)
			}
		}
	}
}
