package locales

import (
	"reflect"
	"testing"

	"slovoboy/locales/rich"
)

func TestAMessageHasOnlyEmphasisAndPlaceholders(t *testing.T) {
	p, args := For("en"), []Arg{Text("Name", "<b>{N}"), Count(3)}
	want := rich.Join("", rich.Join("", rich.Plain("a "), rich.Plain("<b>{N}").As(rich.Italic)).As(rich.Bold), rich.Plain("3"))
	if got := p.fill("<b>a <i>{Name}</i></b>{N}", args); !reflect.DeepEqual(got, want) {
		t.Errorf("got %#v", got)
	}
	for _, message := range []string{`<a href="https://t.me/x">x</a>`, `{{printf "%9999d" 1}}`, "{Name.Len}", "{Missing}", "{N", "1 < 2 </b> {"} {
		got := p.fill(message, args)
		for _, span := range got {
			if span.Style != "" {
				t.Errorf("%s has the style %s", message, span.Style)
			}
		}
		if got.String() != message {
			t.Errorf("%s became %s", message, got)
		}
	}
}
