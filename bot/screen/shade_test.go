package screen_test

import (
	"testing"

	"slovoboy/bot/screen"
	"slovoboy/content"
	"slovoboy/game"
)

func TestAShadesNameAgreesInAnyLanguage(t *testing.T) {
	t.Parallel()
	file, err := content.ReadLanguage("es.csv", []byte(`key,text
grammar/item_genders,m f
grammar/shade_name,{Noun} {Kind} {Hours}
shade_words/midnight/name,Nocturno|Nocturna
shade_words/sticky/name,Pegajoso|Pegajosa
shade_words/hydra/name,Hidra (f)
shade_words/kraken/name,Pulpo (m)
`))
	if err != nil {
		t.Fatal(err)
	}
	tables, _, problems := content.ShippedTables().WithLanguageFile("es", file)
	if len(problems.Errors) > 0 {
		t.Fatal(problems.Errors)
	}
	c, _ := tables.Catalogue()
	for name, want := range map[game.ShadeName][3]string{
		"midnight sticky hydra":  {"Полуночная Липучая Гидра", "Midnight Sticky Hydra", "Hidra Pegajosa Nocturna"},
		"midnight sticky kraken": {"Полуночный Липучий Спрут", "Midnight Sticky Kraken", "Pulpo Pegajoso Nocturno"},
		"evening typing ghost":   {"Вечернее Печатающее Привидение", "Evening Typing Ghost", "Evening Typing Ghost"},
		"deleted sticky hydra":   {"Липучая Гидра", "Sticky Hydra", "Hidra Pegajosa"},
	} {
		for i, code := range []string{"ru", "en", "es"} {
			if got := screen.For(c, code).ShadeName(c.WordsOf(name)); got != want[i] {
				t.Errorf("in %s %q is %q, want %q", code, name, got, want[i])
			}
		}
	}
	if got := screen.For(c, "es").Pick(c.WordsOf("  hydra").Noun.Name); got != "Hidra" {
		t.Errorf("the noun alone is %q", got)
	}
}
