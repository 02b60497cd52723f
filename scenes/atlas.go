package scenes

import (
	"slices"

	"coldfront/assets"
	"coldfront/engine/board"
	"coldfront/game/paint"
	"coldfront/game/paint/theme"
	"coldfront/scenes/internal/mapview"
)

// atlas loads one map at a time in the background. The title screen and the
// game share its view, so a game starts with its picture already drawn.
type atlas struct {
	board   *board.Board
	keys    []string
	stamp   string // of the files that the map is made from
	edition int    // of the kit, as the view was painted
	loading chan loadedMap
	view    *mapview.View
	err     error
}

type loadedMap struct {
	shapes *mapview.Map
	err    error
}

// want starts loading a board's map, unless that is the one in hand.
func (a *atlas) want(files *assets.Overlay, b *board.Board) {
	if b == a.board {
		return
	}
	var keys []string
	for _, territory := range b.Territories() {
		keys = append(keys, territory.Key)
	}
	old := a.board
	a.board = b
	if old == nil || old.Folder() != b.Folder() || !slices.Equal(a.keys, keys) {
		if a.view != nil {
			a.view.Dispose()
		}
		*a = atlas{board: b, keys: keys}
	} else if old.Look().Survey != b.Look().Survey || !slices.Equal(old.Look().Lanes, b.Look().Lanes) || !slices.Equal(old.Look().Canals, b.Look().Canals) {
		a.stamp = ""
	}
	a.refresh(files)
}

// refresh loads the map again if its files have changed. The view shows the old one meanwhile.
func (a *atlas) refresh(files *assets.Overlay) {
	stamp := files.Stamp(a.board.Folder()+"/", theme.File, "effects/clouds.")
	if stamp == a.stamp {
		return
	}
	b, loading := a.board, make(chan loadedMap, 1)
	a.stamp, a.loading, a.err = stamp, loading, nil
	go func() {
		shapes, err := mapview.Load(files, b)
		loading <- loadedMap{shapes, err}
	}()
}

// get returns the view, or nil while it first loads or if it cannot.
func (a *atlas) get(kit *paint.Kit) (*mapview.View, error) {
	select {
	case loaded := <-a.loading:
		switch a.err = loaded.err; {
		case a.err != nil:
		case a.view == nil:
			a.view = mapview.New(loaded.shapes, kit)
		default:
			a.view.Reload(loaded.shapes)
		}
	default:
	}
	if a.view == nil {
		a.edition = kit.Edition()
		return nil, a.err
	}
	if a.edition != kit.Edition() {
		a.edition = kit.Edition()
		a.view.Reload(nil)
	}
	return a.view, nil
}
