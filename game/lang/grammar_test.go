package lang

import "testing"

func TestANameAgreesWithItsNounOrFallsBackWhole(t *testing.T) {
	mighty, sword, cloak := NewText("Могучий"), NewText("меч", "sword"), NewText("плащ", "cloak")
	texts := map[string]string{
		Items.OrderKey: "{Base} {Prefix} {Suffix}", Items.GendersKey: "m f", Companies.OrderKey: "{Noun} {Adjective}", Companies.GendersKey: "m f",
		"mighty": "poderoso|poderosa", "sword": "espada (f)", "cloak": "manto (viejo)", "sleepy": "dormidos|dormidas", "owls": "lechuzas (f)",
		"good": "buen {Base}|buena {Base}", "pin": "rodillo (de Ana)",
	}
	spanish := NewSet([]Added{{Code: "es", Texts: func() map[string]string { return texts }}}, []Source{
		{"mighty", ItemAffix, []Text{mighty}},
		{"good", ItemAffix, []Text{NewText("Добрый")}},
		{"pin", Whole, []Text{NewText("Скалка")}},
		{"sword", ItemBase, []Text{sword}},
		{"cloak", ItemBase, []Text{cloak}},
		{"sleepy", CompanyAdjective, []Text{NewText("Сонные")}},
		{"owls", CompanyNoun, []Text{NewText("Совы")}},
	}).For("es")
	for what, c := range map[string]struct{ got, want string }{
		"an item":                        {spanish.ItemName(mighty, sword, Text{}), "espada poderosa"},
		"brackets that hold no gender":   {spanish.ItemName(mighty, cloak, Text{}), "manto (viejo) poderoso"},
		"an item with an unknown prefix": {spanish.ItemName(NewText("Ржавый"), sword, Text{}), ""},
		"a prefix with its own place":    {spanish.ItemName(NewText("Добрый"), sword, Text{}), "buena espada"},
		"a unique":                       {spanish.ItemName(Text{}, NewText("Скалка"), Text{}), "rodillo (de Ana)"},
		"a whole text":                   {NewText("Скалка").In(spanish), "rodillo (de Ana)"},
		"a base alone":                   {sword.In(spanish), "espada"},
		"a company":                      {NewText("Сонные Совы", "Sleepy Owls").In(spanish), "lechuzas dormidas"},
		"a company with an unknown noun": {NewText("Сонные Ежи", "Sleepy Hedgehogs").In(spanish), "Sleepy Hedgehogs"},
	} {
		if c.got != c.want {
			t.Errorf("%s: got %q, want %q", what, c.got, c.want)
		}
	}
}

func TestAGenderIsOneWordInBracketsAtTheEnd(t *testing.T) {
	for text, want := range map[string][2]string{
		"espada (f)": {"espada", "f"}, "espada": {"espada"}, "(f)": {"(f)"}, "rodillo (de Ana)": {"rodillo (de Ana)"},
	} {
		if noun, gender := CutGender(text); [2]string{noun, gender} != want {
			t.Errorf("%q: got %q and %q", text, noun, gender)
		}
	}
}
