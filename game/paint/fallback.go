package paint

import (
	"bytes"
	"io/fs"
	"path"
	"strings"

	"github.com/hajimehoshi/ebiten/v2/text/v2"
)

const (
	// fallbackFolder holds fonts for the letters that the main ones lack, tried in the order of their names.
	fallbackFolder = "fonts/fallback"
	mostFontBytes  = 64 << 20
)

// exotic reports whether a line may have letters that the main fonts lack.
func exotic(line string) bool {
	return strings.ContainsFunc(line, func(r rune) bool {
		const latinEnd, punctuationStart, punctuationEnd = 0x17F, 0x2010, 0x2026
		return r > latinEnd && (r < punctuationStart || r > punctuationEnd) && r != '−'
	})
}

// fallbacks loads those fonts when they are first needed, as most games never do.
// One that cannot be read is left out.
func (k *Kit) fallbacks() []*text.GoTextFaceSource {
	if k.spares != nil {
		return k.spares
	}
	k.spares = []*text.GoTextFaceSource{}
	entries, _ := fs.ReadDir(k.files, fallbackFolder)
	for _, entry := range entries {
		if info, err := entry.Info(); err != nil || info.Size() > mostFontBytes {
			continue
		}
		data, err := fs.ReadFile(k.files, path.Join(fallbackFolder, entry.Name()))
		if err != nil {
			continue
		}
		if source, err := text.NewGoTextFaceSource(bytes.NewReader(data)); err == nil {
			k.spares = append(k.spares, source)
		}
	}
	return k.spares
}
