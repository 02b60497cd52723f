package assets

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	_ "image/jpeg" // the formats of a Picture
	_ "image/png"
	"io/fs"

	_ "golang.org/x/image/webp" // and one that the standard library lacks
)

// The limits on a picture, which are checked before it is decoded.
const (
	maxSide   = 8192
	maxPixels = 24_000_000
)

// ReadPicture decodes a PNG, JPEG or WebP picture, whatever its extension says.
// Its errors leave naming the file to the caller.
func ReadPicture(files fs.FS, name string) (image.Image, error) {
	file, err := files.Open(name)
	if err != nil {
		return nil, bare(err)
	}
	defer func() { _ = file.Close() }()
	content, err := readAll(file)
	if err != nil {
		return nil, bare(err)
	}
	size, _, err := image.DecodeConfig(bytes.NewReader(content))
	if errors.Is(err, image.ErrFormat) {
		return nil, errors.New("this is not a PNG, JPEG or WebP picture")
	}
	if w, h := size.Width, size.Height; err == nil && (min(w, h) < 1 || max(w, h) > maxSide || w*h > maxPixels) {
		return nil, fmt.Errorf("the picture is %dx%d, but may have at most %d pixels a side and %d million in all", w, h, maxSide, maxPixels/1_000_000)
	}
	var picture image.Image
	if err == nil {
		picture, _, err = image.Decode(bytes.NewReader(content))
	}
	if err != nil {
		return nil, fmt.Errorf("the picture is damaged or cut short (%w)", err)
	}
	return picture, nil
}
