package league_test

import (
	"fmt"
	"testing"

	"slovoboy/game/lang"
	"slovoboy/game/league"
)

const (
	week               = 100
	terms league.Terms = 7
	// none stands for no mark.
	none = -99
)

func mark(steps float64) *league.Mark {
	if steps == none {
		return nil
	}
	return &league.Mark{Week: week, Terms: terms, Steps: steps}
}

// table is that of a chat of form 20, whose rivals A, B, C… have the forms 22, 21, 20…
func table(own float64, rivals ...float64) *league.Table {
	t := &league.Table{Week: week, Terms: terms, Form: 20, Mark: mark(own)}
	for i, steps := range rivals {
		t.Rivals = append(t.Rivals, league.Rival{ID: league.ID(i + 1), Name: lang.NewText(string(rune('A' + i))), Form: float64(22 - i), Mark: mark(steps)})
	}
	return t
}

func shown(t *league.Table) (text string) {
	for _, line := range t.Lines(lang.NewText("Us"), 0) {
		text += fmt.Sprintf("%d:%s ", line.Place, line.Called(line.Name.In(lang.Russian)))
	}
	return text
}

func TestARankIsTenSteps(t *testing.T) {
	for steps, want := range map[float64]league.Rank{-12: 0, 9.9: 0, 10: 1, 47.5: 4} {
		if got := league.RankOf(steps); got != want {
			t.Errorf("a mark of %v has the rank %d, want %d", steps, got, want)
		}
	}
}

func TestFormStaysWithinThreeStepsOfTheBestOfTheLastEightMarksHoweverOld(t *testing.T) {
	marks := []league.Mark{{Week: 1, Steps: 50}, {Week: 2, Steps: 30}}
	for week := range int64(7) {
		marks = append(marks, league.Mark{Week: 90 + week, Steps: 5})
	}
	if got := league.FormOf(marks); got != 27.4 {
		t.Errorf("got %+v", got)
	}
}

func TestTheNearestActiveCompaniesAreInvitedFromBothSidesAndOnce(t *testing.T) {
	var companies []league.Company
	for i, form := range []float64{20, 20, 40, 9, 24, 21, 3, 19.5, 26, 27} {
		companies = append(companies, league.Company{ID: league.ID(i + 1), Form: form, Week: week - 1})
	}
	companies[0].Week, companies[1].Week, companies[3].Week = 0, week-2, week+1
	tb := table(none)
	tb.Invite(append(companies, companies...))
	if got := fmt.Sprint((&league.Tables{Current: tb}).RealRivals()); got != "[6 5 8 4 9]" {
		t.Errorf("invited %s", got)
	}
}

func TestEqualsShareAPlaceAndNamesakesAreToldApart(t *testing.T) {
	tb := table(10, none, 12, 10, 9, 30)
	tb.Rivals[1].Name, tb.Rivals[3].Name, tb.Rivals[4].Mark.Terms = lang.NewText("Us"), lang.NewText("A"), terms+1
	if got, want := shown(tb), "1:Us II 2:Us 2:C 4:A II 0:A 0:E "; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAPennantTakesFirstPlaceAndTwoRivalsWhoFought(t *testing.T) {
	edited, torn := table(10, 5, 5), table(10, 5, 5)
	edited.Rivals[0].Mark.Terms++
	torn.Terms, torn.Rivals[0].Mark.Terms, torn.Rivals[1].Mark.Terms = 0, 0, 0
	for tb, want := range map[*league.Table]bool{
		table(10, 5, 5, none): true, table(10, 10, 5): true, table(10, 5, none, none): false, table(10, 10.1, 5, 5): false,
		table(none, 5, 5): false, edited: false, torn: false,
	} {
		if tb.EarnsPennant() != want {
			t.Errorf("%s: a pennant is %v", shown(tb), !want)
		}
	}
}

func TestOnlyTheMarkOfTheTablesWeekIsTakenAndThenKept(t *testing.T) {
	tb := table(none, none, none, 4)
	tb.Follow([]league.Company{{ID: 1, Marks: []league.Mark{{Week: week + 1, Terms: terms}}}, {ID: 2, Marks: []league.Mark{*mark(8)}}, {ID: 3}})
	if got, want := shown(tb), "1:B 2:C 0:A 0:Us "; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestThePlotTellsWhoPassedWhom(t *testing.T) {
	for want, tb := range map[string]*league.Table{
		"won B": table(10, 5, 9), "shared B": table(10, 5, 10), "close A": table(10, 11, 5), "passed A": table(10, 5, 8, 15),
		"overtaken E": table(10, 15, 14, 5, 13, 12), "behind B": table(10, 15, 14, 5), "bottom B": table(10, 12, 15),
		"absent B": table(none, 5, 9), "walkover ": table(10, 5, none), " ": table(none, none), "behind A": table(10, 15),
	} {
		plot, about := league.PlotOf(tb.Lines(lang.NewText("Us"), 0))
		if got := string(plot) + " " + about.Name.In(lang.Russian); got != want {
			t.Errorf("%s: got %q, want %q", shown(tb), got, want)
		}
	}
}

func TestAWeekHasOneTableAndOneThatIsOpenIsNeverDropped(t *testing.T) {
	var tables league.Tables
	for _, week := range []int64{1, 1, 2, 2, 3} {
		tables.Begin(week, 0)
	}
	if tables.Last.Week != 1 || tables.Current.Week != 3 {
		t.Errorf("the tables are of the weeks %d and %d", tables.Last.Week, tables.Current.Week)
	}
}

func TestAWeekBeginsOnce(t *testing.T) {
	var tables league.Tables
	tables.Begin(week, 10)
	if tables.Begin(week, 20); tables.Current.Form != 10 || tables.Last != nil {
		t.Errorf("got %+v after %+v", tables.Current, tables.Last)
	}
}
