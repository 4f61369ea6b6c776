package story

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"slovoboy/game/lang"
)

const day = 24 * 60 * 60

var ann, bob = Person{1, "Ann"}, Person{2, "Bob"}

func greeting(key, subject, russian, english string) Line {
	return Line{Key: key, Moment: Greeting, Subject: subject, Text: lang.NewText(russian, english)}
}

func keyOf(lines Lines, tale Tale) string {
	if line := lines.Line(tale); line != nil {
		return line.Key
	}
	return "-"
}

// greet returns the keys of the goose's greetings on these days.
func greet(lines Lines, memory *Memory, days ...int64) string {
	var keys []string
	for _, n := range days {
		keys = append(keys, keyOf(lines, lines.Teller(memory, n*day).Tell(Greeting, "goose", Tale{})))
	}
	return strings.Join(keys, " ")
}

func TestALineRestsAMonthAndSilenceBeatsARepeat(t *testing.T) {
	lines := Index([]Line{greeting("any", "", "эй", ""), greeting("a", "goose", "га", ""), greeting("wolf", "wolf", "у", "")})
	if got, want := greet(lines, new(Memory), 1, 2, 3, 31, 32, 32, 33), "a any - - a - any"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestWhatWasNeverToldComesFirstAndThenTheOldest(t *testing.T) {
	lines := Index([]Line{greeting("a", "goose", "раз", ""), greeting("b", "goose", "два", ""), greeting("c", "goose", "три", "")})
	if got, want := greet(lines, new(Memory), 0, 100, 200, 300, 400), "a b c a b"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestAnEditOfTheContentDoesNotMakeAJokeNew(t *testing.T) {
	for name, edited := range map[string]Line{
		"another key":             greeting("z", "goose", "Га-га.", "Honk"),
		"other words":             greeting("a", "goose", "Кря", "Quack"),
		"a key and punctuation":   greeting("z", "goose", "га, га!", ""),
		"a key and the Russian":   greeting("z", "goose", "Кря", "Honk"),
		"a key and a new subject": greeting("z", "", "Га-га.", ""),
	} {
		memory := new(Memory)
		greet(Index([]Line{greeting("a", "goose", "Га-га.", "Honk")}), memory, 1)
		if got := greet(Index([]Line{edited}), memory, 2); got != "-" {
			t.Errorf("with %s it is told again", name)
		}
	}
}

func TestALatePostStartsTheRestAgain(t *testing.T) {
	lines, memory := Index([]Line{greeting("a", "goose", "га", "")}), new(Memory)
	tale := lines.Teller(memory, 0).Tell(Greeting, "goose", Tale{})
	lines.Teller(memory, 6*day).Retell(tale)
	if got := greet(lines, memory, 36, 37); got != "- a" {
		t.Errorf("got %s", got)
	}
}

func TestATimeThatWasFarAheadSilencesALineForOneMonthOnly(t *testing.T) {
	if got := greet(Index([]Line{greeting("a", "goose", "га", "")}), new(Memory), 9000, 1, 32); got != "a - a" {
		t.Errorf("got %s", got)
	}
}

func TestTheMemoryIsBounded(t *testing.T) {
	var rows []Line
	for i := range mostRecent + 1 {
		rows = append(rows, greeting(fmt.Sprint(i), fmt.Sprint(i), fmt.Sprint("га", i), ""))
	}
	lines, memory := Index(rows), new(Memory)
	teller := lines.Teller(memory, 0)
	for i := range rows {
		if told := teller.Tell(Greeting, fmt.Sprint(i), Tale{}).Line != 0; told != (i < mostRecent) {
			t.Fatalf("line %d: told is %v", i, told)
		}
	}
	if lines.Teller(memory, 40*day); len(memory.Recent) != 0 || len(memory.Earlier) != mostEarlier {
		t.Errorf("it holds %d recent and %d earlier", len(memory.Recent), len(memory.Earlier))
	}
}

func TestALineNeedsItsPeopleAndKeepsNoOthers(t *testing.T) {
	lines := Index([]Line{greeting("named", "goose", "га", "Honk, {hero}"), greeting("plain", "goose", "шш", "")})
	teller := lines.Teller(new(Memory), 0)
	if tale := lines.Any(Greeting, "goose", Tale{}, 0); keyOf(lines, tale) != "plain" {
		t.Errorf("with nobody to name: %+v", tale)
	}
	named, plain := teller.Tell(Greeting, "goose", Tale{Hero: ann}), teller.Tell(Greeting, "goose", Tale{Hero: ann})
	if named.Hero != ann || plain.Hero != (Person{}) || keyOf(lines, plain) != "plain" {
		t.Errorf("got %+v and %+v", named, plain)
	}
	if got := Fill("{hero} и {friend}", "{friend}", "Боб", "", "", ""); got != "{friend} и Боб" {
		t.Errorf("a name in braces gives %q", got)
	}
}

func TestTheFrontPageLeadsWithEventsAndLetsTheRestTakeTurns(t *testing.T) {
	var rows []Line
	for _, rule := range newspaperTopics {
		for i := range 4 {
			for _, moment := range []Moment{Headline, Story} {
				key := fmt.Sprint(moment, rule.Topic, i)
				rows = append(rows, Line{Key: key, Moment: moment, Subject: string(rule.Topic), Text: lang.NewText(key + "{hero}")})
			}
		}
	}
	teller, page := Index(rows).Teller(new(Memory), 0), FrontPage{}
	cat := Person{User: 3}
	everyWeek := []Tale{{Topic: Texts, Hero: ann}, {Topic: Finishes, Hero: cat}, {Topic: Stickers, Hero: bob}, {Topic: Rally, Hero: ann}}
	for i, week := range []struct {
		events []Tale
		want   string
	}{
		{nil, "[rally stickers]"},
		{[]Tale{{Topic: Duel, Hero: ann}}, "[duel finishes]"}, // Ann has her story.
		{[]Tale{{Topic: Duel, Hero: ann}}, "[texts stickers]"},
		{[]Tale{{Topic: CloseWin, Hero: ann}, {Topic: Duel, Hero: ann}, {Topic: Returned, Hero: bob}, {Topic: Joined, Hero: cat}}, "[newcomer return close_win]"},
	} {
		page = teller.FrontPage(&page, slices.Concat(everyWeek, week.events))
		var topics []Topic
		for _, tale := range page.Stories {
			topics = append(topics, tale.Topic)
		}
		if fmt.Sprint(topics) != week.want || page.Headline.Topic != topics[0] {
			t.Errorf("week %d: %v under a headline of %s, want %s", i, topics, page.Headline.Topic, week.want)
		}
	}
	if page.Forget(cat.User); page.Headline != (Tale{}) || len(page.Stories) != 2 {
		t.Errorf("after forgetting: %+v", page)
	}
}

func TestAJokeFromAnotherTableRestsAMonthToo(t *testing.T) {
	lines, memory, lore := Index(nil), new(Memory), lang.NewText("га")
	var allowed []bool
	for _, n := range []int64{1, 2, 32} {
		allowed = append(allowed, lines.Teller(memory, n*day).Allows("ring", lore))
	}
	if got, want := fmt.Sprint(allowed), "[true false true]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestAnEventThatIsNewsLeadsATopicThatWasNeverCovered(t *testing.T) {
	var rows []Line
	for _, topic := range []Topic{Duel, Texts} {
		rows = append(rows, Line{Key: string(topic), Moment: Story, Subject: string(topic), Text: lang.NewText(string(topic) + "{hero}")})
	}
	last := FrontPage{Covered: []Topic{Duel, Rally, Stickers, Finishes, Joined}}
	page := Index(rows).Teller(new(Memory), 0).FrontPage(&last, []Tale{{Topic: Texts, Hero: ann}, {Topic: Duel, Hero: bob}})
	if len(page.Stories) != 2 || page.Stories[0].Topic != Duel {
		t.Errorf("got %+v", page.Stories)
	}
}

func TestATaleWithNoLineStaysOffTheFrontPage(t *testing.T) {
	if page := Index(nil).Teller(new(Memory), 0).FrontPage(new(FrontPage), []Tale{{Topic: Duel, Hero: ann}}); len(page.Stories) != 0 {
		t.Errorf("got %+v", page.Stories)
	}
}
