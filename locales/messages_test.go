package locales_test

import (
	"html"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/BurntSushi/toml"

	"slovoboy/bot/chat"
	"slovoboy/game/lang"
	"slovoboy/locales"
)

// message holds a text for each plural form, or one under the empty name.
type message map[string]string

func readMessages(t *testing.T, language string) map[string]message {
	t.Helper()
	paths, err := filepath.Glob("messages/*." + language + ".toml")
	if err != nil || len(paths) == 0 {
		t.Fatalf("no messages in %s: %v", language, err)
	}
	messages := map[string]message{}
	for _, path := range paths {
		var file map[string]toml.Primitive
		meta, err := toml.DecodeFile(path, &file)
		if err != nil {
			t.Fatal(err)
		}
		for key, value := range file {
			if messages[key] != nil {
				t.Errorf("%s: %s is in another file too", path, key)
			}
			var text string
			forms := message{}
			if meta.PrimitiveDecode(value, &text) == nil {
				forms[""] = text
			} else if err := meta.PrimitiveDecode(value, &forms); err != nil {
				t.Errorf("%s: %s: %v", path, key, err)
			}
			messages[key] = forms
		}
	}
	return messages
}

var placeholder = regexp.MustCompile(`{{\.(\w+)}}`)

// arguments lists the names in a text. A plural form may say its count in words.
func arguments(form, text string) (names []string) {
	if form != "" {
		names = []string{"N"}
	}
	for _, match := range placeholder.FindAllStringSubmatch(text, -1) {
		names = append(names, match[1])
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func TestBothLanguagesHaveTheSameKeysAndArguments(t *testing.T) {
	russian, english := readMessages(t, lang.Russian.Code()), readMessages(t, lang.English.Code())
	for key := range english {
		if russian[key] == nil {
			t.Errorf("%s has no Russian", key)
		}
	}
	for key, forms := range russian {
		if english[key] == nil {
			t.Errorf("%s has no English", key)
		}
		for form, text := range forms {
			for englishForm, englishText := range english[key] {
				if a, b := arguments(form, text), arguments(englishForm, englishText); !slices.Equal(a, b) {
					t.Errorf("%s takes %v in Russian (%s) and %v in English (%s)", key, a, form, b, englishForm)
				}
			}
		}
	}
}

func TestEveryMessageHasAllItsFormsAndPrints(t *testing.T) {
	for language, counts := range map[string]map[string]int{
		lang.Russian.Code(): {"one": 21, "few": 3, "many": 11},
		lang.English.Code(): {"one": 1, "other": 21},
	} {
		for key, forms := range readMessages(t, language) {
			if got, want := slices.Sorted(maps.Keys(forms)), slices.Sorted(maps.Keys(counts)); forms[""] == "" && !slices.Equal(got, want) {
				t.Errorf("%s in %s has the forms %v, want %v", key, language, got, want)
			}
			for form, text := range forms {
				var args []locales.Arg
				if form != "" {
					args = append(args, locales.Count(counts[form]))
				}
				for _, name := range arguments(form, text) {
					if name != "N" || form == "" {
						args = append(args, locales.Text(name, "{{."+name+"}}"))
					}
				}
				got := html.UnescapeString(chat.NewPost(locales.For(language).Say(key, args...)).Text)
				if form != "" {
					text = strings.ReplaceAll(text, "{{.N}}", locales.For(language).Plain("type.other", locales.Number("Type", counts[form])))
				}
				if plain := locales.For(language).Plain(key, args...); got != text || strings.Contains(plain, "<") {
					t.Errorf("%s in %s prints %q, want %q", key, language, got, text)
				}
			}
		}
	}
}

var (
	sentence    = regexp.MustCompile(`(?:{{[^}]*}}|[^.!?\n])+`)
	aboutPlayer = regexp.MustCompile(`(?i){{\.(Name|Other|Rival|Actor|Target)}}|(^|\PL)(ты|вы|игрок)(\PL|$)`)
	// The past tense and short adjectives in the singular, pronouns, and «(а)».
	gendered = regexp.MustCompile(`(?i)(^|\PL)(\pL*[аеёиоуыя]л(а|ся|ась)?|\pL{2,}ёна?|готова?|долж(ен|на)|рада?|сама?|уверена?|она?|ему|ей)(\PL|$)|\((а|ла)\)`)
)

func assumesGender(text string) bool {
	return slices.ContainsFunc(sentence.FindAllString(text, -1), func(s string) bool {
		return aboutPlayer.MatchString(s) && gendered.MatchString(s)
	})
}

func TestNoRussianMessageAssumesAPlayersGender(t *testing.T) {
	for _, bad := range []string{"{{.Name}} победил!", "Ура. <b>{{.Name}}</b> сдалась", "{{.Target}} оглушён", "Ты готов?", "{{.Name}} пришёл(а)"} {
		if !assumesGender(bad) {
			t.Errorf("%q is not caught", bad)
		}
	}
	for key, forms := range readMessages(t, lang.Russian.Code()) {
		for _, text := range forms {
			if assumesGender(text) {
				t.Errorf("%s: %q; use the present tense or a noun", key, text)
			}
		}
	}
}
