package raster

import (
	"image"
	"math"
	"math/rand/v2"

	"github.com/paulmach/orb"
)

// Hills makes up a gentle relief for a map that has none, lit from the top left.
func Hills(size orb.Point) *image.Gray {
	const side, lattice = 1280, 64
	scale := side / max(size[0], size[1])
	shade := image.NewGray(image.Rect(0, 0, max(2, int(size[0]*scale)), max(2, int(size[1]*scale))))
	var heights [lattice][lattice]float32
	random := rand.New(rand.NewPCG(1, 1))
	for i := range lattice * lattice {
		heights[i/lattice][i%lattice] = 2*random.Float32() - 1
	}
	noise := func(x, y float32) float32 {
		const offset = 16 * lattice // keeps the coordinates positive
		left, top := int(x+offset), int(y+offset)
		ease := func(t float32) float32 { return t * t * (3 - 2*t) }
		u, v := ease(x+offset-float32(left)), ease(y+offset-float32(top))
		along := func(row *[lattice]float32) float32 {
			return row[left%lattice] + u*(row[(left+1)%lattice]-row[left%lattice])
		}
		upper := along(&heights[top%lattice])
		return upper + v*(along(&heights[(top+1)%lattice])-upper)
	}
	width := shade.Rect.Dx()
	land := make([]float32, len(shade.Pix))
	eachRow(shade.Rect, func(row int) {
		for column := range width {
			x, y, ridges, weight := float32(column)/38, float32(row)/38, float32(0), float32(1)
			ranges := ramp(0.45 + 0.8*noise(x/2.6+7, y/2.6))
			for range 4 {
				// Each octave is turned, so that the lattice does not show.
				x, y = 1.6*x+1.2*y, 1.6*y-1.2*x
				ridges, weight = ridges-weight*float32(math.Abs(float64(noise(x/2, y/2)))), weight*0.48
			}
			land[row*width+column] = ridges * (0.2 + ranges*ranges)
		}
	})
	for i := range shade.Pix {
		shade.Pix[i] = uint8(flat + min(44, max(-44, 190*(land[i]-land[max(0, i-width-1)]))))
	}
	return shade
}
