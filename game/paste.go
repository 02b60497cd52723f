package game

import (
	"slices"
	"strings"

	"github.com/atotto/clipboard"
	"github.com/hajimehoshi/ebiten/v2"

	"coldfront/engine/words"
	"coldfront/game/ui"
)

// longestPaste is more characters than any field takes.
const longestPaste = 1024

// paste types the clipboard's text after Ctrl+V. Another program has to hand
// it over, so it comes a few ticks later, and holds no frame up.
func (s *Shell) paste(in *ui.Input) {
	if in.Control && slices.Contains(in.Keys, ebiten.KeyV) {
		go func() {
			if clipboard.Unsupported {
				s.Report(words.Errorf("Pasting needs the program xclip, xsel or wl-clipboard."))
			} else if text, err := clipboard.ReadAll(); err == nil { // an empty clipboard is an error too
				s.pasted <- strings.TrimSpace(text)
			}
		}()
	}
	select {
	case text := <-s.pasted:
		runes := []rune(text)
		in.Typed = append(in.Typed, runes[:min(len(runes), longestPaste)]...)
	default:
	}
}
