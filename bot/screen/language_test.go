package screen_test

import (
	"strings"
	"testing"

	"slovoboy/bot/screen"
	"slovoboy/game/lang"
)

func TestAButtonCarriesItsLanguagesCode(t *testing.T) {
	for from, to := range map[string]*lang.Language{"ru": lang.English, "en": lang.Russian} {
		data := screen.In(from).Greeting(-1, "").Keyboard[0][0].Data
		if !strings.HasSuffix(data, ":"+to.Code()) || screen.LanguageOf(nil, int64(screen.LanguageNumber(to))) != to {
			t.Errorf("the button for %s carries %s", to.Code(), data)
		}
	}
}

func TestPostedButtonsKeepTheirLanguages(t *testing.T) {
	const german = 13*36 + 14
	for number, want := range map[int64]*lang.Language{0: lang.Russian, 1: lang.English, 2: nil, german: nil} {
		if got := screen.LanguageOf(nil, number); got != want {
			t.Errorf("%d is read as %v, want %v", number, got, want)
		}
	}
}
