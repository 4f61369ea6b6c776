package chat

import (
	"math"
	"testing"
)

func TestEveryActionFitsAButtonAndComesBack(t *testing.T) {
	const most = math.MaxInt64
	for _, verb := range []Verb{Buy, "eighteen"} {
		for _, want := range []ButtonData{{Verb: verb}, {verb, 1, 2, 3, 4}, {verb, most, most, most, most}} {
			data := want.Data()
			if got, ok := ParseButtonData(data); !ok || got != want || len(data) > 64 {
				t.Errorf("%+v is %q, of %d bytes, and comes back as %+v, %t", want, data, len(data), got, ok)
			}
		}
	}
}

// Buttons that are in chats already must keep their meaning.
func TestTheSpellingOfButtonDataIsFixed(t *testing.T) {
	if got, want := (ButtonData{Buy, 123456789, 35, 36, 0}).Data(), "buy:21i3v9:z:10:0"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

var forgedData = []string{
	"", "buy", "buy:1:2:3", "buy:1:2:3:4:", "buy:1:2:3:4:5", "seventeen:1:2:3:4", "BUY:1:2:3:4", "buy::::", "buy:-1:2:3:4", "buy:+1:2:3:4",
	"buy:01:2:3:4", "buy:A:2:3:4", "buy:1:2:3:4 ", "buy:1:2:3:\x00", "buy:1y2p0ij32e8e8:0:0:0", ButtonData{Verb: Buy, Object: -1}.Data(),
}

func TestForgedDataIsRefused(t *testing.T) {
	for _, data := range forgedData {
		if a, ok := ParseButtonData(data); ok {
			t.Errorf("%q was taken for %+v", data, a)
		}
	}
}

func FuzzParseButtonData(f *testing.F) {
	for _, data := range append([]string{"cast:1:zz:0:5", "forget:1y2p0ij32e8e7:1:0:0"}, forgedData...) {
		f.Add(data)
	}
	f.Fuzz(func(t *testing.T, data string) {
		a, ok := ParseButtonData(data)
		if ok && (a.Data() != data || len(data) > 64 || min(int64(a.OnlyFor), a.Object, a.Revision, a.Detail) < 0) {
			t.Errorf("%q was taken for %+v", data, a)
		}
	})
}
