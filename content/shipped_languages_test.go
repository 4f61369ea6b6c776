package content

import (
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"slovoboy/game/lang"
	"slovoboy/locales"
)

func eachShippedLanguage(t *testing.T, test func(t *testing.T, code string)) {
	t.Helper()
	codes := ShippedTables().Languages()
	if len(codes) == 0 {
		t.Fatal("no language is shipped")
	}
	for _, code := range codes {
		t.Run(code, func(t *testing.T) { test(t, code) })
	}
}

// After changing a text, translate it too: docs/translating.md says how.
func TestEveryShippedLanguageIsWholeAndUpToDate(t *testing.T) {
	eachShippedLanguage(t, func(t *testing.T, code string) {
		data, _ := fs.ReadFile(shippedFiles, "shipped/languages/"+code+".csv") // The code came from its name.
		file, _ := ReadLanguage(code+".csv", data)
		without, _ := ShippedTables().WithoutLanguage(code)
		imported, progress, problems := without.WithLanguageFile(code, file)
		for _, line := range slices.Concat(problems.Errors, problems.Warnings) {
			t.Error(line)
		}
		if len(progress.Missing) > 0 {
			t.Errorf("%d texts are missing: %.2000s", len(progress.Missing), strings.Join(progress.Missing, " "))
		}
		if !t.Failed() && !imported.language(code).row().equal(ShippedTables().language(code).row()) {
			t.Error("it is not what an operator's import of the file gives; write it with `slovoboy language export -short`")
		}
	})
}

func TestUkrainianPrefixesAgreeWithTheirBases(t *testing.T) {
	c := Shipped()
	uk := locales.In(c.Languages.For("uk"))
	wantText(t, uk.ItemName(nameOf(c, "sword-1", "a_strength_t1")), "Могутній меч")
	wantText(t, uk.ItemName(nameOf(c, "ring-1", "a_agility_t1")), "Швидка каблучка") // The Russian noun is neuter.
	wantText(t, uk.ItemName(nameOf(c, "beads-1", "a_strength_t3")), "Грізне намисто")
	wantText(t, uk.ItemName(nameOf(c, "plate-1", "a_agility_t3")), "Стрімкі лати")
}

func TestUkrainianFallsBackToEnglish(t *testing.T) {
	uk := locales.In(Shipped().Languages.For("uk"))
	wantText(t, uk.Pick(lang.NewText("Монстр оператора", "The operator's monster")), "The operator's monster")
}

// notWords are the parts of a text that no dictionary has: markup, commands, numbers with their endings, and the tails of emoji.
var notWords = regexp.MustCompile(`<code>.*?</code>|</?[bi]>|/[a-z]+|(\{\w+\}|\d+)(-\pL+)?|\x{fe0f}`)

// A word that the dictionary lacks must be listed in CODE.words, beside the language's file.
func TestEveryShippedLanguageIsSpeltRight(t *testing.T) {
	eachShippedLanguage(t, func(t *testing.T, code string) {
		dictionaries, _ := filepath.Glob("/usr/share/hunspell/" + lang.Base(code) + "[_.]*dic")
		if _, err := exec.LookPath("hunspell"); err != nil || len(dictionaries) == 0 {
			if os.Getenv("SLOVOBOY_NO_SKIP") == "1" {
				t.Fatalf("hunspell or its dictionary is missing: install hunspell-%s, also in .ci/run", lang.Base(code))
			}
			t.Skipf("it needs hunspell and hunspell-%s", lang.Base(code))
		}
		unknown := func(text string) []string {
			check := exec.CommandContext(t.Context(), "hunspell", "-l", "-i", "utf-8", "-d", strings.TrimSuffix(dictionaries[0], ".dic"))
			check.Env, check.Stdin = append(os.Environ(), "LC_ALL=C.UTF-8"), strings.NewReader(text)
			out, err := check.Output()
			if err != nil {
				t.Fatal(err)
			}
			return slices.Compact(slices.Sorted(slices.Values(strings.Fields(strings.ToLower(string(out))))))
		}
		if len(unknown("щщщжжж qqqzzz\n")) == 0 {
			t.Fatal("hunspell finds no fault with nonsense")
		}

		var text strings.Builder
		for _, entry := range ShippedTables().ExportLanguage(code).Entries {
			if words, _ := lang.CutGender(entry.Text); !strings.HasPrefix(entry.Key, "grammar/") {
				text.WriteString(strings.NewReplacer("’", "'", "ʼ", "'", "|", " ").Replace(notWords.ReplaceAllString(words, " ")) + "\n")
			}
		}
		all, allowed := strings.ToLower(text.String()), coinages(code)
		for _, word := range unknown(text.String()) {
			if !slices.Contains(allowed, word) {
				t.Errorf("%s is not in the dictionary: correct it, or list it in %s.words", word, code)
			}
		}
		for _, word := range allowed {
			if !strings.Contains(all, word) {
				t.Errorf("%s.words lists %s, which is in no text", code, word)
			}
		}
	})
}

func coinages(code string) (words []string) {
	list, _ := fs.ReadFile(shippedFiles, "shipped/languages/"+code+".words") // A language may have none.
	for line := range strings.Lines(strings.NewReplacer("’", "'", "ʼ", "'").Replace(strings.ToLower(string(list)))) {
		listed, _, _ := strings.Cut(line, "#")
		words = append(words, strings.Fields(listed)...)
	}
	return words
}
