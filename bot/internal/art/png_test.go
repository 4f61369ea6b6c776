package art

import (
	"testing"
	"testing/fstest"
)

// Each shape covers the first point in a browser, and not the second.
func TestAPhotoHasTheShapesThatABrowserDraws(t *testing.T) {
	for shape, points := range map[string][2][2]int{
		`<rect width="100" height="100" rx="30"/>`:         {{15, 15}, {4, 4}},
		`<rect width="100" height="100" ry="30"/>`:         {{15, 15}, {4, 4}},
		`<rect width="100" height="100" rx="50" ry="10"/>`: {{4, 12}, {4, 2}},
		`<rect width="100" height="20" rx="40"/>`:          {{40, 2}, {8, 1}},
		`<ellipse cx="50" cy="50" rx="40"/>`:               {{50, 12}, {15, 15}},
	} {
		all, err := loadDrawings(fstest.MapFS{"drawings/a/b.svg": {Data: []byte(`<svg><g fill="#000" stroke="none">` + shape + `</g></svg>`)}})
		if err != nil {
			t.Fatal(err)
		}
		pixels, in, out := rendered(t, newPicture(100, 100, all["a/b"]), 100), points[0], points[1]
		if pixels.RGBAAt(in[0], in[1]).A != 255 || pixels.RGBAAt(out[0], out[1]).A != 0 {
			t.Errorf("%s must cover %v, and not %v", shape, in, out)
		}
	}
}
