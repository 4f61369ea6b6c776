package content

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"slovoboy/game/lang"
	"slovoboy/game/story"
)

func withLine(moment, subject, russian, english string) Tables {
	return ShippedTables().Adding(NewTable(linesSchema, [][]string{{"mine", moment, subject, russian, english, ""}}))
}

func TestAWrongLineIsRefusedByName(t *testing.T) {
	for want, tables := range map[string]Tables{
		"greting":   withLine("greting", "goose", "Га", ""),
		"gose":      withLine("greeting", "gose", "Га", ""),
		"wedding":   withLine("headline", "wedding", "Га", ""),
		"goose":     withLine("welcome", "goose", "Га", ""),
		"{herro}":   withLine("greeting", "goose", "Га, {herro}", ""),
		"{friend}":  withLine("greeting", "goose", "Га", "Honk, {friend}"),
		"{hero}":    withLine("omen", "sofa", "Га, {hero}", ""),
		"{monster}": withLine("story", "duel", "{monster}", ""),
		`"{"`:       withLine("greeting", "goose", "Га, {hero", ""),
	} {
		_, problems := tables.Catalogue()
		if len(problems.Errors) != 1 || !strings.Contains(problems.Errors[0], want) || !strings.Contains(problems.Errors[0], "mine") {
			t.Errorf("%s: got %q", want, problems.Errors)
		}
	}
	mustPass(t, withLine("Story", "Duel", "{hero} и {friend}", ""))
}

func TestAShippedMonsterCanGoWithoutItsLines(t *testing.T) {
	if _, problems := edited(dropKey(enemiesSchema, "goose")).Catalogue(); len(problems.Errors)+len(problems.Warnings) > 0 {
		t.Errorf("got %+v", problems)
	}
}

func TestAMonstersOwnRowKeepsItsLinesAndTheyComeFirst(t *testing.T) {
	goose := ShippedTables().Get(enemiesSchema).byKey()["goose"].with(enemiesSchema.index("taunt_ru"), "Моя {улица}.")
	catalogue, problems := ShippedTables().Adding(NewTable(enemiesSchema, [][]string{goose.cells})).Catalogue()
	if catalogue == nil {
		t.Fatal(problems.Errors)
	}
	lines := story.Index(slices.Clone(catalogue.Lines))
	teller := lines.Teller(new(story.Memory), 0)
	for _, want := range []string{"Моя {улица}.", "Улица снова моя."} {
		if got := lines.Line(teller.Tell(story.Taunt, "goose", story.Tale{})).Text.In(lang.Russian); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestDigestHourIsReadAsTheNewspapers(t *testing.T) {
	old := NewTable(configSchema, [][]string{{"digestHour", "11", ""}, {"digestLeastHits", "5", ""}})
	for name, tables := range map[string]Tables{"in place of the table": ShippedTables().With(old), "added to it": ShippedTables().Adding(old)} {
		if catalogue, problems := tables.Catalogue(); catalogue == nil || catalogue.Settings.NewspaperHour != 11 {
			t.Errorf("%s: the hour is lost: %v", name, problems.Errors)
		}
	}
}

// gendered matches a past tense that follows a name, which in Russian has a gender.
var gendered = regexp.MustCompile(`\{(hero|friend|monster)\} (уже |снова |не )?\pL+[аеиоуыя]л(а|ся|ась)?\PL`)

func TestShippedLinesCoverEverythingInBothLanguages(t *testing.T) {
	counts, seen := map[string]int{}, map[string]string{}
	for _, line := range Shipped().Lines {
		counts[string(line.Moment)+" "+line.Subject]++
		if !line.Text.Has(lang.English) || gendered.MatchString(line.Text.In(lang.Russian)) {
			t.Errorf("%s lacks English, or gives a name a gender", line.Key)
		}
		for _, wording := range line.Text.Wordings() {
			if other := seen[wording]; other != "" && other != line.Key {
				t.Errorf("%s repeats %s", line.Key, seen[wording])
			}
			seen[wording] = line.Key
		}
	}
	need := func(moment story.Moment, subject string, least int) {
		if got := counts[string(moment)+" "+subject]; got < least {
			t.Errorf("%s of %s: %d lines, want %d", moment, subject, got, least)
		}
	}
	for _, enemy := range Shipped().Enemies {
		need(story.Greeting, enemy.Type, 3)
		need(story.Taunt, enemy.Type, 2)
		need(story.LastWords, enemy.Type, 3)
	}
	for _, boss := range Shipped().Bosses {
		need(story.Omen, boss.Enemy, 1)
		need(story.WindUp, boss.Enemy, 1)
		need(story.Parried, boss.Enemy, 1)
	}
	for _, moment := range story.Moments {
		for _, rule := range moment.Topics() {
			need(moment, string(rule.Topic), 2)
		}
	}
}
