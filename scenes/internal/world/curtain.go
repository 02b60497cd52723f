package world

import (
	"github.com/hajimehoshi/ebiten/v2"

	"coldfront/engine/words"
	"coldfront/game/paint"
	"coldfront/game/ui"
)

// showCurtain hides the game while people change places.
func (s *Scene) showCurtain() {
	u, t := s.ui, s.table
	colour := t.Colour(t.Seat())
	u.Modal()
	u.Box(u.Screen, paint.Box{Fill: paint.Mix(paint.DeepOcean, colour, 0.3), FillBottom: paint.DeepOcean})

	r := u.Screen.Middle(760, 440)
	medal := r.CutTop(150).Middle(132, 132)
	u.Box(medal, paint.Box{Radius: 66, Fill: paint.Ink, Border: colour, Width: 4, Shadow: paint.Fade(colour, 0.6), Blur: 50})
	u.Icon(medal, t.Emblem(t.Seat()), 68, colour)
	day, hour := t.Guide().Clock()
	u.Text(r.CutTop(50), dotted(day, hour), ui.Heading.Sized(20).Centred())
	u.Text(r.CutTop(76), t.Name(t.Seat()), ui.Title.Sized(64).Centred())
	call := words.T("It is your turn. Take the mouse when the others have looked away.")
	if decision, _ := t.Decision(); decision.Reply {
		call = words.T("You have a choice to make. Take the mouse when the others have looked away.")
	}
	u.Text(r.CutTop(44), call, ui.Body.Sized(20).In(paint.Dim).Centred())
	r.CutTop(30)
	if u.Button("curtain", r.CutTop(60).Middle(300, 60), ui.Button{Label: words.T("I am ready"), Weight: ui.Primary, Size: 24}) || u.Key(ebiten.KeyEnter, ebiten.KeySpace) {
		s.curtain = false
		s.atlas.Reset()
	}
	if u.Key(ebiten.KeyEscape) {
		s.exits.Menu()
	}
}
