package lean

import (
	"image"
	"image/draw"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"
)

// Ebitengine keeps up to 31 of the buffers it copies pixels through, however large they are.
const stripBytes = 64 << 10

// Upload writes a box of pixels in strips.
func Upload(to *ebiten.Image, box image.Rectangle, pix []uint8) {
	stride := 4 * box.Dx()
	y := box.Min.Y
	for strip := range slices.Chunk(pix, max(1, stripBytes/stride)*stride) {
		rows := len(strip) / stride
		to.SubImage(image.Rect(box.Min.X, y, box.Max.X, y+rows)).(*ebiten.Image).WritePixels(strip)
		y += rows
	}
}

// Texture copies a picture in strips, and keeps it off Ebitengine's shared atlas, which would never shrink again.
func Texture(picture image.Image) *ebiten.Image {
	box := image.Rectangle{Max: picture.Bounds().Size()}
	texture := ebiten.NewImageWithOptions(box, &ebiten.NewImageOptions{Unmanaged: true})
	strip := image.NewRGBA(image.Rect(0, 0, box.Dx(), max(1, stripBytes/(4*box.Dx()))))
	for ; !box.Empty(); box.Min.Y += strip.Rect.Dy() {
		part := strip.Rect.Add(box.Min).Intersect(box)
		draw.Draw(strip, strip.Rect, picture, picture.Bounds().Min.Add(box.Min), draw.Src)
		Upload(texture, part, strip.Pix[:part.Dy()*strip.Stride])
	}
	return texture
}
