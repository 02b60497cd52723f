// Mapgen draws a board's shapes, layout and relief from Natural Earth's
// provinces and a shaded relief of the world. docs/map.md says how to run it.
package main

import (
	"fmt"
	"os"

	"github.com/alecthomas/kong"
)

type options struct {
	Provinces string `required:"" type:"existingfile" help:"ne_10m_admin_1_states_provinces_lakes.shp, with its .dbf beside it."`
	Relief    string `type:"existingfile" help:"A shaded relief of the whole world in plain longitude and latitude. Without it the pictures are left as they are."`
	Board     string `default:"cmd/mapgen/world" type:"existingdir" help:"The folder with countries.tsv and plan.toml."`
	Out       string `default:"assets/maps/world" type:"existingdir" help:"The folder to write to."`
}

func main() {
	var o options
	command := kong.Parse(&o, kong.Description("Draw a map for Cold Front."))
	command.FatalIfErrorf(o.generate())
}

func (o options) generate() error {
	b, err := readBoard(os.DirFS(o.Board), os.DirFS(o.Out))
	if err != nil {
		return fmt.Errorf("%s: %w", o.Board, err)
	}
	provinces, err := readProvinces(o.Provinces)
	if err != nil {
		return fmt.Errorf("%s: %w", o.Provinces, err)
	}
	shapes, err := b.shapes(provinces)
	if err != nil {
		return err
	}
	if o.Relief != "" {
		if err := b.writeRelief(o.Relief, shapes, o.Out); err != nil {
			return err
		}
	}
	if err := b.addSeas(shapes); err != nil {
		return err
	}
	return b.writeVectors(shapes, o.Out)
}
