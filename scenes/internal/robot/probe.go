package robot

import (
	"encoding/gob"
	"image"
	"os"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"coldfront/game"
	"coldfront/scenes/internal/mapview"
)

// Probe is the robot's eye inside the game's process. It only reads, and it
// talks over standard input and output.
type Probe struct {
	shell   *game.Shell
	atlas   func() (view *mapview.View, keys []string)
	asked   chan struct{}
	answers *gob.Encoder
	inputs  int
}

// NewProbe watches a shell. atlas gives its map, or nil, and the keys of the territories.
func NewProbe(shell *game.Shell, atlas func() (*mapview.View, []string)) *Probe {
	p := &Probe{shell: shell, atlas: atlas, asked: make(chan struct{}, 1), answers: gob.NewEncoder(os.Stdout)}
	go func() {
		for question := make([]byte, 1); ; p.asked <- struct{}{} {
			if _, err := os.Stdin.Read(question); err != nil {
				os.Exit(1) // the test is gone
			}
		}
	}()
	return p
}

// AfterFrame must be called from the shell's AfterFrame.
func (p *Probe) AfterFrame() {
	p.countInputs()
	select {
	case <-p.asked:
		_ = p.answers.Encode(p.screen()) // this fails only if the test is gone
	default:
	}
}

func (p *Probe) countInputs() {
	_, wheel := ebiten.Wheel()
	count := func(happened ...bool) {
		for _, did := range happened {
			if did {
				p.inputs++
			}
		}
	}
	count(wheel != 0, len(inpututil.AppendJustPressedKeys(nil)) > 0 || len(ebiten.AppendInputChars(nil)) > 0)
	for _, button := range []ebiten.MouseButton{ebiten.MouseButtonLeft, ebiten.MouseButtonRight} {
		count(inpututil.IsMouseButtonJustPressed(button), inpututil.IsMouseButtonJustReleased(button))
	}
}

func (p *Probe) screen() Screen {
	u := p.shell.UI
	s := Screen{
		Tick: u.Tick, Size: u.Pixels(u.Screen).Size(), Scale: u.Scale(),
		Pointer: image.Pt(ebiten.CursorPosition()), Focused: ebiten.IsFocused(), Inputs: p.inputs,
	}
	s.Controls, s.Lines = u.Inspect()
	s.Misfits = u.Misfits()
	if view, keys := p.atlas(); view != nil {
		s.Moving, s.Badges = !view.Settled(), map[string]image.Point{}
		for territory, key := range keys {
			s.Badges[key] = view.Anchor(territory)
		}
	}
	return s
}
