package content

import (
	"regexp"
	"slices"
	"strings"

	"slovoboy/game"
	"slovoboy/game/story"
)

var linesSchema = newSchema("lines", ".csv", "line_key",
	required(Text, "line_key", "moment"), optional(Text, "subject"), required(Text, "text_ru"), optional(Text, "text_en", packColumn),
).limited(20_000)

var momentNames = func() (names []string) {
	for _, moment := range story.Moments {
		names = append(names, string(moment))
	}
	return names
}()

// braces matches a placeholder, and a brace that belongs to none.
var braces = regexp.MustCompile(`\{[^{}]*\}|[{}]`)

func (r *cursor) readLine() {
	line := story.Line{Key: r.key(), Subject: r.word("subject"), Text: r.filledText("text", longestLine), Pack: r.pack()}
	moment := r.choice("moment", "moment", r.cell("moment"), momentNames)
	if moment < 0 {
		return
	}
	if line.Moment = story.Moments[moment]; line.Subject != "" && !r.knowsSubject(&line) {
		return
	}
	allowed := line.Moment.Fills(line.Subject).Names()
	for _, column := range []string{"text_ru", "text_en"} {
		if !strings.ContainsAny(r.cell(column), "{}") {
			continue
		}
		for _, found := range braces.FindAllString(r.cell(column), mostFields) {
			switch {
			case len(allowed) == 0:
				r.fail(column, "unknown placeholder %s: a line of this moment and subject has none; remove the braces", quote(found))
			case !slices.Contains(allowed, found):
				r.fail(column, "unknown placeholder %s; a line of this moment and subject may hold %s", quote(found), strings.Join(allowed, ", "))
			}
		}
	}
	r.content.Lines = append(r.content.Lines, line)
}

// knowsSubject checks a line's subject. A shipped monster is always known, so that an
// operator can delete one, or bring monsters of their own, and leave the lines alone.
func (r *cursor) knowsSubject(line *story.Line) bool {
	if line.Moment.Spoken() {
		enemies := r.keys[enemiesSchema]
		if enemies.holds(line.Subject) || enemies.partial || line.Subject == game.ShadeSlug || shippedMonsters()[line.Subject].exists() {
			return true
		}
		r.fail("subject", "%s", enemies.unknown("monster", line.Subject))
		return false
	}
	var topics []string
	for _, rule := range line.Moment.Topics() {
		topics = append(topics, string(rule.Topic))
	}
	if topics == nil {
		r.fail("subject", "unknown subject %s: a line of the moment %s has none; empty the cell", quote(line.Subject), line.Moment)
		return false
	}
	topic := r.choice("subject", "subject", line.Subject, topics)
	line.Subject = topics[max(0, topic)]
	return topic >= 0
}

// readOwnLines reads the lines that stand in a monster's own row, and so are told first.
func (r *cursor) readOwnLines() {
	for _, moment := range []story.Moment{story.Greeting, story.Taunt, story.LastWords} {
		if text := r.text(string(moment)+"_ru", longestLine); !text.Empty() {
			r.content.Lines = append(r.content.Lines, story.Line{Key: r.key() + " " + string(moment), Moment: moment, Subject: r.key(), Text: text})
		}
	}
}
