package paint

import (
	"image"
	"image/color"
	"io/fs"
	"math"

	"github.com/hajimehoshi/ebiten/v2"
	"golang.org/x/image/draw"

	"coldfront/assets"
)

// standInIcon is drawn for a name that has no picture, such as a unit from a
// save whose mod is gone.
const standInIcon = "flag"

type iconKey struct {
	name string
	size int
}

// Icon draws icons/NAME.png, tinted, size pixels wide and centred on x, y.
func (k *Kit) Icon(dst *ebiten.Image, name string, x, y, size float64, tint color.RGBA) {
	pixels := max(1, int(math.Round(size)))
	var op ebiten.DrawImageOptions
	op.GeoM.Translate(math.Round(x-float64(pixels)/2), math.Round(y-float64(pixels)/2))
	op.ColorScale.ScaleWithColor(tint)
	dst.DrawImage(k.iconImage(name, pixels), &op)
}

// iconImage returns an icon resampled to exactly size pixels, which is
// sharper than scaling it on the graphics card.
func (k *Kit) iconImage(name string, size int) *ebiten.Image {
	return cached(k.sized, iconKey{name, size}, func() *ebiten.Image {
		scaled := image.NewRGBA(image.Rect(0, 0, size, size))
		source := k.iconSource(name)
		if source == nil {
			source = k.iconSource(standInIcon)
		}
		if source != nil {
			draw.CatmullRom.Scale(scaled, scaled.Rect, source, source.Bounds(), draw.Src, nil)
		}
		return ebiten.NewImageFromImage(scaled)
	})
}

func (k *Kit) iconSource(name string) image.Image {
	return cached(k.icons, name, func() image.Image {
		picture, _ := readIcon(k.files, name)
		return compact(picture)
	})
}

// readIcon returns a square of at most iconSide, with a picture of any other shape in its middle.
func readIcon(files fs.FS, name string) (image.Image, error) {
	const iconSide = 256
	picture, err := assets.ReadPicture(files, "icons/"+name+".png")
	if err != nil {
		return nil, err
	}
	size := picture.Bounds().Size()
	if size.X == size.Y && size.X <= iconSide {
		return picture, nil
	}
	square := image.NewRGBA(image.Rect(0, 0, iconSide, iconSide))
	fitted := size.Mul(iconSide).Div(max(size.X, size.Y))
	margin := square.Rect.Max.Sub(fitted).Div(2)
	draw.BiLinear.Scale(square, image.Rectangle{Min: margin, Max: margin.Add(fitted)}, picture, picture.Bounds(), draw.Src, nil)
	return square, nil
}

// Tile sets an icon on a dark square, without a graphics card, as a window's icon needs.
func Tile(files fs.FS, name string, size int) (image.Image, error) {
	source, err := readIcon(files, name)
	if err != nil {
		return nil, err
	}
	tile := image.NewRGBA(image.Rect(0, 0, size, size))
	draw.Draw(tile, tile.Rect, image.NewUniform(Ocean), image.Point{}, draw.Src)
	draw.CatmullRom.Scale(tile, tile.Rect.Inset(size/10), source, source.Bounds(), draw.Over, nil)
	return tile, nil
}
