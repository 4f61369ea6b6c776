// Package art draws the game: monsters, the acts' scenes, the camp, items and
// heroes. Pictures are put together from the SVG files in the drawings folder,
// which docs/art.md describes.
//
// Every function gives a picture for any key, falling back to a more general
// drawing, and no key is ever copied into a picture. All are safe for
// concurrent use.
package art

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
)

// The outline that a shape has unless it sets its own.
const (
	ink      = "#2a2038"
	inkWidth = 2.5
)

// Picture is a finished drawing. It holds no text, so it suits every language.
type Picture struct {
	width, height int
	root          element
}

func newPicture(width, height int, layers ...element) Picture {
	root := element{name: "svg", children: layers}.
		with("xmlns", "http://www.w3.org/2000/svg").
		with("viewBox", fmt.Sprintf("0 0 %d %d", width, height)).
		with("fill", "none").
		with("stroke", ink).
		with("stroke-width", number(inkWidth)).
		with("stroke-linecap", "round").
		with("stroke-linejoin", "round")
	return Picture{width: width, height: height, root: root}
}

// SVG returns the picture as a document of plain shapes. It has no scripts,
// styles, ids or references, so it can be served under a strict
// Content-Security-Policy, or put into a page beside other pictures.
func (p Picture) SVG() []byte {
	var out bytes.Buffer
	p.root.write(&out)
	return out.Bytes()
}

// Key returns 16 hexadecimal digits that change only when the SVG does. It says
// nothing of the PNG, which another release may render otherwise.
func (p Picture) Key() string {
	sum := sha256.Sum256(p.SVG())
	return hex.EncodeToString(sum[:8])
}
