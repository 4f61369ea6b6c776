package chat_test

import (
	"testing"

	"slovoboy/bot/chat"
	"slovoboy/locales/rich"
)

func TestAPostEscapesItsTextOnceAndCountsWhatIsSeen(t *testing.T) {
	mention := rich.Text{{Style: rich.Mention, User: 7, Inner: rich.Plain("</a>")}}
	post := chat.NewPost(rich.Join(" ", rich.Plain("&lt;🐺").As(rich.Italic).As(rich.Bold), nil, mention, rich.Plain("up").As(rich.Good)))
	if want := `<b><i>&amp;lt;🐺</i></b> <a href="tg://user?id=7">&lt;/a&gt;</a> up`; post.Text != want || post.Length != 14 {
		t.Errorf("got %q of length %d, want %q of length 14", post.Text, post.Length, want)
	}
}
