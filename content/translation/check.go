package translation

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"slovoboy/game/lang"
)

var (
	validCode = regexp.MustCompile(`^[a-z]{2,3}(-[a-z0-9]{2,8})?$`)
	// braces matches a placeholder, and a brace that belongs to none.
	braces = regexp.MustCompile(`\{[^{}]*\}|[{}]`)
	// anyTag matches what is meant as a tag, closed or not, and an HTML entity.
	anyTag      = regexp.MustCompile(`</?\pL[^<>]*>?|</|&#?\w+;`)
	withoutTags = strings.NewReplacer("<b>", "", "</b>", "", "<i>", "", "</i>", "", "<code>", "", "</code>", "")
	// UTF-8 that was opened as Windows-1251 or Windows-1252, and saved so.
	mojibake = regexp.MustCompile(`([РС][^\x00-\x7fА-я]){3}|[ÃÐÑ][\x{80}-\x{bf}]`)
	// spreadsheetError is what a failed formula leaves in a CSV file.
	spreadsheetError = regexp.MustCompile(`^(#[\p{Lu}/0]+[!?]|#N/A|#Н/Д|Err:\d+)$`)
)

// IsCode reports whether a text has the shape of a language's code, such as "uk" or "pt-br".
func IsCode(text string) bool { return validCode.MatchString(text) }

// check returns what is wrong with a translation, and how to mend it. The genders are the
// language's, for a part of a name.
func (o *Original) check(translated string, genders []string) error {
	for _, check := range []func(string) error{o.checkCharacters, o.checkPlaceholders, o.checkMarkup, o.checkLive} {
		if err := check(translated); err != nil {
			return err
		}
	}
	pieces := []string{translated}
	if o.kind == adjective {
		pieces = strings.Split(translated, "|")
	}
	for _, piece := range pieces {
		if length := visibleLength(piece); length > o.limit.most {
			return fmt.Errorf("it has %d characters, which is too long for %s; shorten it to %d", length, o.limit.of, o.limit.most)
		}
	}
	return o.checkGrammar(translated, genders)
}

func (o *Original) checkCharacters(translated string) error {
	hidden := func(r rune) bool {
		// Right-to-left writing needs the marks. Overrides could disguise the rest of a post.
		return r != '\n' && unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp, unicode.Bidi_Control) && !strings.ContainsRune("\u200e\u200f\u061c", r)
	}
	shown := func(r rune) bool { return unicode.In(r, unicode.L, unicode.N, unicode.P, unicode.S) }
	switch {
	case strings.ContainsFunc(translated, hidden):
		return errors.New("it holds a control character; type it again")
	case strings.Contains(translated, "\n") && !strings.Contains(o.Russian+o.English, "\n"):
		return errors.New("it holds a line break, and the original is one line; remove it")
	case strings.Count(translated, "\n") > 2*strings.Count(o.Russian+o.English, "\n"):
		return errors.New("it has many more lines than the original; join some")
	case !strings.ContainsFunc(withoutTags.Replace(translated), shown):
		return errors.New("it has nothing to see; write the text, or empty the cell")
	case spreadsheetError.MatchString(translated):
		return fmt.Errorf("%q is a formula that failed; format the cell as Text, and type it again", translated)
	case strings.ContainsRune(translated, utf8.RuneError), strings.ContainsAny(translated, "РСÃÐÑ") && mojibake.MatchString(translated),
		strings.Contains(translated, "??") && !strings.Contains(o.Russian+o.English, "??"):
		return errors.New(`it was garbled by a wrong encoding; type it again, and save the file in UTF-8 ("CSV UTF-8" in Excel) or as .xlsx`)
	}
	return nil
}

// placeholders returns those of the original, each once.
func (o *Original) placeholders() (names []string) {
	if !strings.Contains(o.Russian, "{") && !strings.Contains(o.English, "{") {
		return nil
	}
	for _, found := range braces.FindAllString(o.Russian+" "+o.English, -1) {
		if len(found) > 1 && !slices.Contains(names, found) {
			names = append(names, found)
		}
	}
	return names
}

// allowed returns the placeholders that a translation may hold.
func (o *Original) allowed() []string {
	names := o.placeholders()
	switch {
	case o.kind == adjective:
		return []string{o.grammar.Noun}
	case o.form != nil && !slices.Contains(names, count):
		return append(names, count)
	}
	return names
}

// count is the placeholder of the number that chooses a plural form.
const count = "{N}"

func (o *Original) checkPlaceholders(translated string) error {
	if !strings.ContainsAny(translated, "{}") {
		return nil
	}
	allowed := o.allowed()
	cure := "this row has none, so remove the braces"
	if len(allowed) > 0 {
		cure = "this row may hold " + strings.Join(allowed, ", ")
	}
	for _, found := range braces.FindAllString(translated, -1) {
		if len(found) == 1 {
			return fmt.Errorf("broken placeholder: a %s has no pair, or is doubled; %s", found, cure)
		} else if !slices.Contains(allowed, found) {
			return fmt.Errorf("unknown placeholder %.40s; %s", found, cure)
		}
	}
	return nil
}

// dropped returns the placeholders that tell the player something and that a translation lacks.
// A joke may be replaced by one without them, and the plural form for one or two may say its number in words.
func (o *Original) dropped(translated string) []string {
	if o.topic == "lines/" || o.kind == adjective {
		return nil
	}
	return slices.DeleteFunc(o.placeholders(), func(name string) bool {
		return strings.Contains(translated, name) || o.form != nil && name == count && !o.form.Endless()
	})
}

func (o *Original) checkMarkup(translated string) error {
	if !strings.ContainsAny(translated, "<&") {
		return nil
	}
	var open []string
	for _, tag := range anyTag.FindAllString(translated, -1) {
		switch {
		case o.kind != message && strings.Contains(o.Russian+o.English, tag): // Content shows it as it is written.
		case o.kind != message:
			return fmt.Errorf("broken markup: %.40s would be shown as it is, since this row takes no markup; remove it", tag)
		case withoutTags.Replace(tag) != "":
			return fmt.Errorf("broken markup: %.40s is unknown; only <b>, <i> and <code> work, and other signs are written as they are", tag)
		case !strings.HasPrefix(tag, "</") && slices.Contains(open, tag):
			return fmt.Errorf("broken markup: %s is opened twice; close it first", tag)
		case !strings.HasPrefix(tag, "</"):
			open = append(open, tag)
		case len(open) == 0 || open[len(open)-1] != "<"+tag[2:]:
			return fmt.Errorf("broken markup: %s closes nothing, or not the last tag that was opened", tag)
		default:
			open = open[:len(open)-1]
		}
	}
	if len(open) > 0 {
		return fmt.Errorf("broken markup: %s is not closed; add </%s", open[0], open[0][1:])
	}
	return nil
}

func (o *Original) checkGrammar(translated string, declared []string) error {
	switch o.kind {
	case fallback:
		if !IsCode(strings.ToLower(translated)) {
			return fmt.Errorf("%q is no language's code; write one such as en or ru", translated)
		}
	case order:
		for _, part := range o.grammar.Parts {
			if strings.Count(translated, part) != 1 {
				return fmt.Errorf("it must hold %s once, as %s does", part, o.grammar.EnglishOrder())
			}
		}
		if strings.TrimSpace(braces.ReplaceAllString(translated, "")) != "" {
			return errors.New("only spaces may stand between the parts, as some names lack one; a small word goes into the part's own text")
		}
	case genders:
		list := lang.Genders(translated)
		if strings.ContainsAny(translated, "()|") || len(slices.Compact(slices.Sorted(slices.Values(list)))) != len(list) {
			return errors.New("write each gender once, with spaces between, as in: m f")
		}
	case noun:
		if _, gender := lang.CutGender(translated); gender != "" && !slices.Contains(declared, gender) && !strings.HasSuffix(o.English, ")") {
			return fmt.Errorf("unknown gender (%s); %s lists %q", gender, o.grammar.GendersKey, strings.Join(declared, " "))
		}
	case adjective:
		return o.checkForms(strings.Split(translated, "|"), declared)
	case message:
		if o.Key == dateLayout {
			return checkDate(translated)
		}
	case text, ownName:
	}
	return nil
}

func (o *Original) checkForms(forms, declared []string) error {
	if len(forms) > 1 && len(forms) != len(declared) {
		return fmt.Errorf("it has %d forms, and %s lists %d genders; write one form, or one for each, parted by |", len(forms), o.grammar.GendersKey, len(declared))
	}
	for _, form := range forms {
		if strings.TrimSpace(form) == "" || strings.Count(form, o.grammar.Noun) > 1 {
			return fmt.Errorf("a form is empty, or holds %s twice; write each form whole", o.grammar.Noun)
		}
	}
	return nil
}

// dateLayout is the one message that is no sentence, but the layout of [time.Time.Format].
const dateLayout = "book.date_layout"

func checkDate(layout string) error {
	day := time.Date(2031, time.November, 23, 0, 0, 0, 0, time.UTC)
	if read, err := time.Parse(layout, day.Format(layout)); err != nil || !read.Equal(day) {
		return errors.New("it must be the date 2 January 2006 itself, as in 02.01.2006 or 2006-01-02")
	}
	return nil
}
