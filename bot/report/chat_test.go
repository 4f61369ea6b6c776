package report

import (
	"bytes"
	"fmt"
	"regexp"
	"strings"
	"testing"

	"slovoboy/bot/chat"
	"slovoboy/game"
	"slovoboy/game/balance"
	"slovoboy/game/balance/audit"
	"slovoboy/game/lang"
	"slovoboy/locales/rich"
)

// worstTexts returns each text for n monsters with unruly names, where all that
// can go wrong has.
func worstTexts(c Chat, n int) map[string]rich.Text {
	band, limits := balance.DefaultBand(), balance.DefaultGearLimits()
	figures := balance.Figures{Fights: 1, Wins: 1, Seconds: balance.Estimate{Value: 74985}, Health: balance.Estimate{Value: 100}}
	name := "<script>&" + strings.Repeat("🐺", 500)
	subject, nightly := Subject{Words: name, Archetype: name}, &Nightly{Band: band, Changes: &Changes{Content: true}}
	var checks []balance.GearCheck
	var tunings []balance.Tuning
	for i := range n {
		e := &game.Enemy{Type: name, Name: lang.NewText(name), MinLevel: 41, MaxLevel: 50, HPScale: 999.1234, AttackScale: 999.1234}
		m := balance.Measurement{Enemy: e, Figures: figures}
		for level := range 10 {
			m.Cells = append(m.Cells, balance.Cell{Level: 41 + level, Figures: figures})
		}
		subject.Enemies, subject.Namesake, nightly.Measurements = append(subject.Enemies, e), e, append(nightly.Measurements, m)
		checks = append(checks, balance.GearCheck{Enemy: e, Levels: []balance.GearLevel{{Common: figures, Legendary: figures, Failed: true}, {}}})
		tunings = append(tunings, balance.Tuning{Verdict: balance.Tuned + balance.Verdict(i%2), Before: m, After: m})
	}
	measures := []audit.Measure{audit.Hits, audit.Health, audit.Wins, audit.Earned, audit.Spent}
	for kind := range game.KindCount {
		measures = append(measures, audit.Share(kind))
	}
	*nightly.Changes = Changes{true, 1 << 40, subject.Enemies, subject.Enemies, measures[:5], measures[5:]}
	nightly.Audit = audit.Result{Fights: n, Skilled: n, Unknown: n, SkilledHits: audit.Comparison{Fights: n}}
	for i, measure := range measures {
		nightly.Audit.Comparisons = append(nightly.Audit.Comparisons,
			audit.Comparison{Measure: measure, Fights: n, Real: 1e12, Predicted: 1e12, Margin: 1e12, Verdict: audit.Verdict(min(i, 2))})
	}
	nightly.Sampled = n > 2
	return map[string]rich.Text{
		"balance": c.Balance(subject, nightly.Measurements, band), "gear": c.Gear(subject, checks, limits),
		"proposal": c.Proposal(subject, tunings, band), "applied": c.Applied(1, Rescalings(tunings)),
		"nightly": c.Nightly(nightly), "usage": c.Usage(name, name),
	}
}

func TestChatTextsFitWhateverTheContent(t *testing.T) {
	unworded := regexp.MustCompile(`{{|<script|\b(balance|gear|tune|report|audit|measure)\.[a-z]`)
	for _, language := range []string{"ru", "en"} {
		for _, n := range []int{1, 2, 5, 21, 1000} {
			for name, words := range worstTexts(In(lang.For(language)), n) {
				text := chat.NewPost(words).Text
				what := fmt.Sprintf("%s in %s for %d monsters", name, language, n)
				if length, entities := words.Length(), strings.Count(text, "</"); length > 4096 || entities > 100 {
					t.Errorf("%s has %d characters and %d entities", what, length, entities)
				}
				if found := unworded.FindString(text); found != "" {
					t.Errorf("%s holds %q:\n%s", what, found, text)
				}
			}
		}
	}
}

func TestChartNamesLoseTheirEmoji(t *testing.T) {
	if got := drawable("🐺 «Волк» №1 — ёж ⚔️"); got != "«Волк» №1 — ёж" {
		t.Errorf("got %q", got)
	}
}

func TestAChartFallsBackWhereItsFontLacksTheLetters(t *testing.T) {
	goose := &game.Enemy{Name: lang.NewText("Гусь", "Goose")}
	cells := []balance.Cell{{Level: 1, Figures: balance.Figures{Fights: 1, Wins: 1, Seconds: balance.Estimate{Value: 60}}}}
	drawn := func(texts map[string]string) []byte {
		added := lang.Added{Code: "xx", Texts: func() map[string]string { return texts }}
		languages := lang.NewSet([]lang.Added{added}, []lang.Source{{Key: "goose", Texts: []lang.Text{goose.Name}}})
		png, err := In(languages.For("xx")).Chart([]balance.Measurement{{Enemy: goose, Cells: cells}}, balance.DefaultBand())
		if err != nil {
			t.Fatal(err)
		}
		return png
	}
	english := drawn(nil)
	if !bytes.Equal(drawn(map[string]string{"chart.level": "レベル", "goose": "إوزة"}), english) {
		t.Error("the chart has letters that its font lacks")
	}
	if bytes.Equal(drawn(map[string]string{"chart.level": "Επίπεδο"}), english) {
		t.Error("the chart does not speak Greek")
	}
}
