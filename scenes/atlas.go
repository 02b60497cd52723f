package scenes

import (
	"io/fs"
	"slices"

	"coldfront/engine/board"
	"coldfront/game/mapview"
	"coldfront/game/paint"
)

// atlas loads one map at a time in the background. The title screen and the
// game share its view, so a game starts with its picture already drawn.
type atlas struct {
	folder  string
	keys    []string
	loading chan loadedMap
	view    *mapview.View
	err     error
}

type loadedMap struct {
	shapes *mapview.Map
	err    error
}

// want starts loading a board's map, unless that is the one in hand.
func (a *atlas) want(files fs.FS, b *board.Board) {
	var keys []string
	for id := range b.All {
		keys = append(keys, b.Territory(id).Key)
	}
	if a.folder == b.Folder() && slices.Equal(a.keys, keys) {
		return
	}
	if a.view != nil {
		a.view.Dispose()
	}
	loading := make(chan loadedMap, 1)
	*a = atlas{folder: b.Folder(), keys: keys, loading: loading}
	go func() {
		shapes, err := mapview.Load(files, b.Folder(), keys)
		loading <- loadedMap{shapes, err}
	}()
}

// get returns the view, or nil while it loads or if it cannot.
func (a *atlas) get(kit *paint.Kit) (*mapview.View, error) {
	select {
	case loaded := <-a.loading:
		if a.err = loaded.err; a.err == nil {
			a.view = mapview.New(loaded.shapes, kit)
		}
	default:
	}
	return a.view, a.err
}
