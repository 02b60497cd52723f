// Fxgen draws the pictures that the map's effects are made of. From the top of
// the repository:
//
//	go run ./cmd/fxgen
package main

import (
	"bytes"
	"image"
	"image/png"
	"os"
	"path/filepath"

	"github.com/alecthomas/kong"

	"coldfront/game/fxart"
)

var pictures = map[fxart.Name]func() image.Image{
	fxart.Glow: glow, fxart.Ring: ring, fxart.Spark: spark, fxart.Chevron: chevron, fxart.Smoke: smoke, fxart.Fire: fire,
	fxart.Missile: missile, fxart.Mushroom: mushroom, fxart.Clouds: clouds, fxart.Frost: frost,
}

func main() {
	var flags struct {
		Out string `default:"assets/effects" help:"Folder to write the pictures to."`
	}
	ctx := kong.Parse(&flags, kong.Description("Draw the map's effects."))
	ctx.FatalIfErrorf(run(flags.Out))
}

func run(out string) error {
	if err := os.MkdirAll(out, 0o755); err != nil {
		return err
	}
	for _, name := range fxart.Names {
		var file bytes.Buffer
		encoder := png.Encoder{CompressionLevel: png.BestCompression}
		if err := encoder.Encode(&file, pictures[name]()); err != nil {
			return err
		}
		if err := os.WriteFile(filepath.Join(out, string(name)+".png"), file.Bytes(), 0o644); err != nil {
			return err
		}
	}
	return nil
}
