// Icongen draws the game's icons as white shapes on transparent 128x128 PNGs.
//
// icons.toml lists them: some are picked from game-icons.net, the rest are
// drawn there as SVG paths. To redraw them, from the top of the repository:
//
//	npm pack @iconify-json/game-icons@1.2.4
//	tar xf iconify-json-game-icons-1.2.4.tgz package/icons.json
//	go run ./cmd/icongen --source package/icons.json
package main

import (
	"bytes"
	"fmt"
	"image/png"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/alecthomas/kong"
)

func main() {
	var flags struct {
		Source string `required:"" type:"existingfile" help:"icons.json from the npm package @iconify-json/game-icons."`
		Out    string `default:"assets/icons" help:"Folder to write the icons to."`
	}
	ctx := kong.Parse(&flags, kong.Description("Draw the game's icons."))
	ctx.FatalIfErrorf(run(flags.Source, flags.Out))
}

func run(source, out string) error {
	icons, err := loadTable()
	if err != nil {
		return err
	}
	set, err := loadIconSet(source)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(out, 0o755); err != nil {
		return err
	}
	for _, name := range slices.Sorted(maps.Keys(icons)) {
		if err := write(filepath.Join(out, name+".png"), icons[name], set); err != nil {
			return fmt.Errorf("icon %s: %w", name, err)
		}
	}
	return nil
}

func write(path string, icon icon, set iconSet) error {
	img, err := render(icon, set)
	if err != nil {
		return err
	}
	var file bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.BestCompression}
	if err := encoder.Encode(&file, img); err != nil {
		return err
	}
	return os.WriteFile(path, file.Bytes(), 0o644)
}
