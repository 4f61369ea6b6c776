package translation

import (
	"strings"
	"testing"

	"slovoboy/game/lang"
)

func source(key string, part lang.Part, russian, english string) Source {
	return Source{lang.Source{Key: key, Part: part, Texts: []lang.Text{lang.NewText(russian, english)}}, russian, 64}
}

var sample = []Source{
	source("enemies/goose/name", lang.Whole, "Гусь", "Goose"),
	source("lines/hello/text", lang.Whole, "{hero}, га!", "Honk, {hero}!"),
	source("item_bases/sword/name", lang.ItemBase, "меч", "Sword"),
	source("affixes/mighty/name", lang.ItemAffix, "Мощный", "Mighty"),
}

// findingsOf imports one row into a Spanish that has a name and two genders.
func findingsOf(key, text string) []Finding {
	stored := File{NameKey: {Text: "Español"}, lang.Items.GendersKey: {Text: "m f"}}
	_, findings := OriginalsOf("es", sample).Take(stored, []Sent{{Key: key, Text: text}})
	return findings
}

func TestABadRowIsRefusedByKeyAndCause(t *testing.T) {
	const goose, price, sword, mighty = "enemies/goose/name", "shop.cost", "item_bases/sword/name", "affixes/mighty/name"
	for _, c := range [][3]string{
		{price, "{Gold", "broken placeholder"}, {price, "Gold}", "broken placeholder"}, {price, "{Oro}", "unknown placeholder {Oro}"},
		{price, `{{printf "%9999d" 1}}`, "placeholder"}, {price, "{{.Gold}}", "placeholder"}, {goose, "{hero}", "unknown placeholder"},
		{"lines/hello/text", "{friend}", "may hold {hero}"},
		{price, "<b>{Gold}", "<b> is not closed"}, {price, "{Gold}</b>", "closes nothing"}, {price, "<b><i>{Gold}</b></i>", "closes nothing"},
		{price, "<b><b>{Gold}</b></b>", "twice"}, {price, "<b {Gold}", "markup"}, {price, "{Gold}&nbsp;", "markup"},
		{price, `<a href="x">{Gold}</a>`, "markup"}, {goose, "<b>Ganso</b>", "takes no markup"},
		{goose, "@ganso", "a mention"}, {price, "@{Gold}", "a mention"}, {goose, "ganso.com", "a link"}, {goose, "гусь.рф", "a link"},
		{goose, "tg://x", "a link"}, {goose, "Hm...ganso.com", "a link"}, {price, "{Gold}.com", "a link"}, {price, "a<b>.</b>com {Gold}", "a link"},
		{goose, "ganso。com", "a link"}, {goose, "10.0.0.1", "a link"}, {goose, "/forgetme", "a command"}, {price, "¡/{Gold}!", "a command"},
		{"privacy", "/grant", "a command"}, {goose, "#ganso", "a hashtag"}, {goose, "+34 600 123 456", "a phone number"},
		{"item.wear", strings.Repeat("a", 65), "too long for a button"}, {"app.banned", strings.Repeat("a", 201), "too long for a toast"},
		{"help.fights", strings.Repeat("a", 1025), "too long for a caption"}, {"profile.short", strings.Repeat("a", 121), "shorten it to 120"},
		{goose, strings.Repeat("a", 65), "shorten it to 64"}, {"menu.hero", "a\nb", "line break"}, {goose, "a\u202eb", "control character"},
		{"item.wear", "<b></b>", "nothing to see"}, {goose, "#NAME?", "formula"}, {goose, "????", "encoding"}, {goose, "EspaÃ±ol", "encoding"},
		{sword, "espada (n)", "unknown gender"}, {mighty, "a|b|c", "3 forms"}, {mighty, "a|", "empty"},
		{lang.Items.OrderKey, "{Base} {Prefix}", "{Suffix} once"}, {lang.Items.OrderKey, "{Base} de {Prefix} {Suffix}", "only spaces"},
		{lang.Items.GendersKey, "m m", "once"}, {FallbackKey, "English", "no language's code"}, {dateLayout, "DD-MM-YYYY", "2 January 2006"},
	} {
		if got := findingsOf(c[0], c[1]); len(got) != 1 || !got[0].Refusal || got[0].Key != c[0] || !strings.Contains(got[0].Text, c[2]) {
			t.Errorf("%s = %.40q: got %v, want a refusal with %q", c[0], c[1], got, c[2])
		}
	}
}

func TestOrdinaryWritingPasses(t *testing.T) {
	for _, text := range []string{"¿Ganso? ¡Sí!", "y/o", "i т.д.", "Hm...no", "1 < 2 & 3", "3.5", "Nº #1", "鹅。好", "\u200fإوزة", "Pa\u00a0:)"} {
		if got := findingsOf("enemies/goose/name", text); got != nil {
			t.Errorf("%q: %v", text, got)
		}
	}
	for key, text := range map[string]string{"lines/hello/text": "¡Cua!", "amount.hits.one": "un golpe", "privacy": "Usa /setprivacy", dateLayout: "2/1/06"} {
		if got := findingsOf(key, text); got != nil {
			t.Errorf("%s = %q: %v", key, text, got)
		}
	}
}

func TestAPlaceholderCannotCompleteALinkOrACommand(t *testing.T) {
	originals := Originals{{Key: "key", English: "{Name} {Item} {Now}/{Full}", limit: ofButton}}
	for _, want := range []string{ // A ^ is a word joiner.
		"example.^{Item}", "example.^<b>{Item}</b>", "<i>{Item}^</i>com", "{Item}/^forgetme", "{Name}/^{Item}", "{Name}^{Item}^{Name}",
		"{Name}: {Now}/{Full}, {Item}.",
	} {
		got := originals.Texts(File{"key": {Text: strings.ReplaceAll(want, "^", "")}})["key"]
		if got = strings.ReplaceAll(got, lang.WordJoiner, "^"); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestDoubtsAreWarnings(t *testing.T) {
	for _, c := range [][3]string{
		{"shop.cost", "💰", "lacks {Gold}"}, {"amount.hits.other", "golpes", "lacks {N}"},
		{"item_bases/sword/name", "espada", "no gender"}, {"shop.cots", "x", "no such key"},
	} {
		if got := findingsOf(c[0], c[1]); len(got) != 1 || got[0].Refusal || !strings.Contains(got[0].Text, c[2]) {
			t.Errorf("%s = %q: got %v, want a warning with %q", c[0], c[1], got, c[2])
		}
	}
}

func TestPluralRowsFollowTheLanguage(t *testing.T) {
	for code, want := range map[string]string{
		"uk": "one few many", "es": "one other", "ja": "other", "ar": "one two few many other zero", "pt-br": "one other", "qqq": "one other",
	} {
		var forms []string
		for _, o := range OriginalsOf(code, nil) {
			if form, found := strings.CutPrefix(o.Key, "amount.hits."); found && o.Russian != "" && o.English != "" {
				forms = append(forms, form)
			}
		}
		if got := strings.Join(forms, " "); got != want {
			t.Errorf("%s has the forms %q, want %q", code, got, want)
		}
	}
}

func TestAChangedOriginalIsReportedUntilItIsDealtWith(t *testing.T) {
	const key = "lines/hello/text"
	file, _ := OriginalsOf("es", sample).Take(nil, []Sent{{Key: key, Text: "¡Cua, {hero}!"}})
	now := OriginalsOf("es", []Source{source(key, lang.Whole, "{hero}, шшш!", "Hiss, {hero}!")})
	mark, seen := file[key].From, now.byKey()[key].fingerprint()
	for name, c := range map[string]struct {
		sent     Sent
		outdated int
	}{
		"an old file":          {Sent{key, "¡Cua, {hero}!", mark, ""}, 1},
		"a new one, untouched": {Sent{key, "¡Cua, {hero}!", seen, mark}, 1},
		"a new text":           {Sent{key, "¡Sss, {hero}!", seen, mark}, 0},
		"an emptied mark":      {Sent{key, "¡Cua, {hero}!", seen, ""}, 0},
	} {
		if next, _ := now.Take(file, []Sent{c.sent}); len(now.Progress(next).Outdated) != c.outdated || now.Texts(next)[key] != c.sent.Text {
			t.Errorf("%s: got %v", name, next)
		}
	}

	nameless := OriginalsOf("es", []Source{source(key, lang.Whole, "Га!", "Honk!")})
	if _, findings := nameless.Take(file, nil); nameless.Texts(file)[key] != "" || findings[0].Refusal {
		t.Errorf("a placeholder that is no longer filled is shown, or keeps the other rows out: %v", findings)
	}
}

func TestATranslationFollowsItsRowToANewKey(t *testing.T) {
	file, _ := OriginalsOf("es", sample).Take(nil, []Sent{{Key: "enemies/goose/name", Text: "Ganso"}})
	now := OriginalsOf("es", []Source{source("enemies/gander/name", lang.Whole, "Гусь", "Goose")})
	sentAgain, _ := now.Take(nil, []Sent{{Key: "enemies/goose/name", Text: "Ganso", Seen: Fingerprint("Гусь", "Goose")}})
	for _, f := range []File{file, sentAgain} {
		if got := now.Texts(f)["enemies/gander/name"]; got != "Ganso" {
			t.Errorf("got %q of %v", got, f)
		}
	}
}
