package sound

import (
	"testing"
	"testing/fstest"
)

func TestReloadHearsChangedAndMendedFiles(t *testing.T) {
	files := fstest.MapFS{"sounds/a.wav": level(0.1, 0.2), "sounds/b.wav": {Data: []byte("not a sound at all")}}
	rigged(t, files, func(t *testing.T, r *rig) {
		r.Play("a", 0)
		r.Play("b", 0)
		near(t, "the level before", peak(r.listen(0.5)[2400:]), 0.1, 0.002)
		files["sounds/a.wav"], files["sounds/b.wav"] = level(0.3, 0.2), level(0.2, 0.2)
		r.Reload()
		r.Play("a", 0)
		near(t, "the changed sound", peak(r.listen(0.5)[2400:]), 0.3, 0.002)
		r.Play("b", 0)
		near(t, "the mended sound", peak(r.listen(0.5)[2400:]), 0.2, 0.002)
	})
}
