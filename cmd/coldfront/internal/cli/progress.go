package cli

import (
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	"golang.org/x/term"
	"golang.org/x/time/rate"
)

// showProgress draws a bar on standard error, if that is a terminal.
func showProgress(games int) (advance, finish func()) {
	if !term.IsTerminal(int(os.Stderr.Fd())) || games < 1 {
		return func() {}, func() {}
	}
	bar := &progressBar{out: os.Stderr, games: games}
	began, often := time.Now(), rate.Sometimes{Interval: 100 * time.Millisecond}
	bar.draw(0)
	return func() {
		bar.played++
		often.Do(func() { bar.draw(time.Since(began)) })
	}, bar.erase
}

// A progressBar is one line of a terminal. The usual library for it would link net/http and TLS into the game.
type progressBar struct {
	out           io.Writer
	games, played int
	widest        int
}

func (b *progressBar) draw(spent time.Duration) {
	const cells = 30
	line := fmt.Sprintf("Games [%-*s] %d/%d", cells, strings.Repeat("#", cells*b.played/b.games), b.played, b.games)
	if b.played > 0 {
		left := spent / time.Duration(b.played) * time.Duration(b.games-b.played)
		line += fmt.Sprintf(", %v left", left.Round(time.Second))
	}
	b.widest = max(b.widest, len(line))
	fmt.Fprintf(b.out, "\r%-*s", b.widest, line)
}

func (b *progressBar) erase() { fmt.Fprintf(b.out, "\r%*s\r", b.widest, "") }
