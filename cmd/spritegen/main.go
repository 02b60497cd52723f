// Spritegen draws the battle screen's figures, backdrops and effects, which
// docs/battle-art.md describes. To redraw them, from the top of the repository:
//
//	go run ./cmd/spritegen
package main

import (
	"bytes"
	"image"
	"image/jpeg"
	"image/png"
	"os"
	"path/filepath"
	"strings"

	"github.com/alecthomas/kong"
)

func main() {
	var flags struct {
		Out  string `default:"assets/battle" help:"Folder to write the pictures to."`
		Only string `default:"*/*" help:"Draw only the pictures that match, such as figures/* or backdrops/hills-snow."`
	}
	ctx := kong.Parse(&flags, kong.Description("Draw the battle screen's pictures."))
	ctx.FatalIfErrorf(run(flags.Out, flags.Only))
}

// pictures lists every picture by its path, without the extension.
func pictures() map[string]func() image.Image {
	all := map[string]func() image.Image{}
	for key, f := range figures {
		all["figures/"+key] = f.sheet
	}
	for name, draw := range effects {
		all["effects/"+name] = draw
	}
	for terrain, land := range lands {
		for weather, sky := range skies {
			all["backdrops/"+terrain+"-"+weather] = func() image.Image { return backdrop(land, sky) }
		}
	}
	for name, draw := range expanses {
		all["backdrops/"+name+"-clear"] = draw
	}
	return all
}

func run(out, only string) error {
	for name, draw := range pictures() {
		wanted, err := filepath.Match(only, name)
		if err == nil && wanted {
			err = write(out, name, draw())
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// write stores backdrops as JPEG, which is a fifth of the size, and the rest as PNG.
func write(out, name string, picture image.Image) error {
	var file bytes.Buffer
	var err error
	path := filepath.Join(out, name)
	if strings.HasPrefix(name, "backdrops/") {
		path, err = path+".jpg", jpeg.Encode(&file, picture, &jpeg.Options{Quality: 92})
	} else {
		path, err = path+".png", (&png.Encoder{CompressionLevel: png.BestCompression}).Encode(&file, picture)
	}
	if err == nil {
		err = os.MkdirAll(filepath.Dir(path), 0o755)
	}
	if err != nil {
		return err
	}
	return os.WriteFile(path, file.Bytes(), 0o644)
}
