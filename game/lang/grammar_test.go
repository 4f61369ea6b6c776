package lang

import "testing"

func TestANameAgreesWithItsNounOrFallsBackWhole(t *testing.T) {
	mighty, sword, cloak := NewText("Могучий"), NewText("меч", "sword"), NewText("плащ", "cloak")
	texts := map[string]string{
		Items.OrderKey: "{Base} {Prefix} {Suffix}", Items.GendersKey: "m f", Companies.OrderKey: "{Noun} {Adjective}", Companies.GendersKey: "m f",
		"mighty": "poderoso|poderosa", "sword": "espada (f)", "cloak": "manto (viejo)", "sleepy": "dormidos|dormidas", "owls": "lechuzas (f)",
	}
	spanish := NewSet([]Added{{Code: "es", Texts: func() map[string]string { return texts }}}, []Source{
		{"mighty", ItemAffix, []Text{mighty}},
		{"sword", ItemBase, []Text{sword}},
		{"cloak", ItemBase, []Text{cloak}},
		{"sleepy", CompanyAdjective, []Text{NewText("Сонные")}},
		{"owls", CompanyNoun, []Text{NewText("Совы")}},
	}).For("es")
	for what, c := range map[string]struct{ got, want string }{
		"an item":                        {spanish.ItemName(mighty, sword, Text{}), "espada poderosa"},
		"brackets that hold no gender":   {spanish.ItemName(mighty, cloak, Text{}), "manto (viejo) poderoso"},
		"an item with an unknown prefix": {spanish.ItemName(NewText("Ржавый"), sword, Text{}), ""},
		"a base alone":                   {sword.In(spanish), "espada"},
		"a company":                      {NewText("Сонные Совы", "Sleepy Owls").In(spanish), "lechuzas dormidas"},
		"a company with an unknown noun": {NewText("Сонные Ежи", "Sleepy Hedgehogs").In(spanish), "Sleepy Hedgehogs"},
	} {
		if c.got != c.want {
			t.Errorf("%s: got %q, want %q", what, c.got, c.want)
		}
	}
}
