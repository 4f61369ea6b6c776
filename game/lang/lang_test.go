package lang

import (
	"encoding/json"
	"testing"
)

func TestACodeGetsItsLanguageOrTheOneThatItsSpeakersRead(t *testing.T) {
	for want, codes := range map[*Language][]string{
		Russian: {"", "ru", "ru-RU", "RU", "uk", "be", "kk", "ky", "tg", "uz-Latn"},
		English: {"en", "en-GB", "de", "pt-br", "rue", "bem", "?"},
	} {
		for _, code := range codes {
			if got := For(code); got != want {
				t.Errorf("%q gets %s, want %s", code, got.Code(), want.Code())
			}
		}
	}
}

func TestATextFallsBackToItsOriginal(t *testing.T) {
	wolf, owls, sleepy := NewText("Волк", "Wolf"), NewText("Совы"), NewText("Сонные", "Sleepy")
	for _, c := range []struct {
		text             Text
		russian, english string
		translated       bool
	}{
		{wolf, "Волк", "Wolf", true},
		{owls, "Совы", "Совы", false},
		{Text{}, "", "", false},
		{owls.With(English, "Owls"), "Совы", "Owls", true},
		{Join(sleepy, owls), "Сонные Совы", "Sleepy Совы", true},
		{Join(owls, owls), "Совы Совы", "Совы Совы", false},
	} {
		if c.text.In(Russian) != c.russian || c.text.In(English) != c.english || c.text.Has(English) != c.translated || c.text.Empty() != (c.russian == "") {
			t.Errorf("got %+v", c)
		}
		if stored := c.text.Wordings(); NewText(stored[:]...) != c.text {
			t.Errorf("%v does not come back from its wordings", c.text)
		}
	}
}

func TestATextMatchesInAnyLanguageThatItHas(t *testing.T) {
	for asked, want := range map[string]bool{"Волк": true, "Wolf": true, "Owl": false, "": false} {
		is := func(wording string) bool { return wording == asked }
		if got := NewText("Волк", "Wolf").Matches(is) || NewText("Сова").Matches(is); got != want {
			t.Errorf("%q: got %t", asked, got)
		}
	}
}

func TestATextIsPrintedByLanguage(t *testing.T) {
	if got, err := json.Marshal(NewText("Волк", "Wolf")); err != nil || string(got) != `{"en":"Wolf","ru":"Волк"}` {
		t.Errorf("got %s, %v", got, err)
	}
}
