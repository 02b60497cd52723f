package paint

import "image"

// compact keeps only the opacity of a picture that is all white, as icons are, in a quarter of the memory.
func compact(picture image.Image) image.Image {
	full, ok := picture.(*image.NRGBA)
	if !ok {
		return picture
	}
	mask := image.NewAlpha(full.Rect)
	for y := range full.Rect.Dy() {
		for x := range full.Rect.Dx() {
			p := full.Pix[y*full.Stride+4*x:]
			if p[3] > 0 && p[0]&p[1]&p[2] != 0xFF {
				return picture
			}
			mask.Pix[y*mask.Stride+x] = p[3]
		}
	}
	return mask
}
