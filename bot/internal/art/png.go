package art

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"image"
	"image/jpeg"
	"image/png"

	"github.com/srwiley/oksvg"
	"github.com/srwiley/rasterx"
)

// photoWidth is the width in pixels that Telegram keeps of a photo.
const photoWidth = 1280

// PNG renders the picture 1,280 pixels wide, to be sent as a photo. It is slow
// beside SVG, so upload the result once.
func (p Picture) PNG() ([]byte, error) {
	pixels, err := p.render(photoWidth)
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	if err := png.Encode(&out, pixels); err != nil {
		return nil, fmt.Errorf("encode a picture: %w", err)
	}
	return out.Bytes(), nil
}

// JPEG renders a picture that has no transparent part 640 pixels wide, as the photo of a profile.
func (p Picture) JPEG() ([]byte, error) {
	pixels, err := p.render(photoWidth / 2)
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	if err := jpeg.Encode(&out, pixels, &jpeg.Options{Quality: 92}); err != nil {
		return nil, fmt.Errorf("encode a picture: %w", err)
	}
	return out.Bytes(), nil
}

func (p Picture) render(width int) (*image.RGBA, error) {
	if p.width == 0 {
		return nil, errors.New("render a picture: it is empty")
	}
	zoom := float64(width) / float64(p.width)
	height := width * p.height / p.width
	var document bytes.Buffer
	strokesInPixels(bothRadii(p.root), inkWidth, zoom).write(&document)
	icon, err := oksvg.ReadIconStream(&document, oksvg.StrictErrorMode)
	if err != nil {
		return nil, fmt.Errorf("render a picture: %w", err)
	}
	icon.Transform = rasterx.Identity.Scale(zoom, zoom)
	pixels := image.NewRGBA(image.Rect(0, 0, width, height))
	icon.Draw(rasterx.NewDasher(width, height, rasterx.NewScannerGV(width, height, pixels, pixels.Bounds())), 1)
	return pixels, nil
}

// strokesInPixels gives every element its final stroke width, because oksvg
// does not scale strokes with their shapes as browsers do.
func strokesInPixels(e element, inheritedWidth, scale float64) element {
	width := e.strokeWidth(inheritedWidth)
	scale *= e.scale()
	return e.with("stroke-width", number(width*scale)).mapChildren(func(child element) element {
		return strokesInPixels(child, width, scale)
	})
}

// bothRadii writes out the radius that SVG takes from the other one. oksvg takes it
// for zero, and draws square corners, or no ellipse at all.
func bothRadii(e element) element {
	if rx, ry := e.get("rx"), e.get("ry"); rx != "" || ry != "" {
		e = e.with("rx", cmp.Or(rx, ry)).with("ry", cmp.Or(ry, rx))
	}
	return e.mapChildren(bothRadii)
}
