package game_test

import (
	"slices"
	"testing"

	"slovoboy/game"
	"slovoboy/game/chronicle"
	"slovoboy/game/league"
	"slovoboy/game/perk"
)

// leagueTable is a chat alone in the league, whose wandering rivals all set one mark.
type leagueTable struct {
	*table
	owner *game.Owner
	book  chronicle.Book
}

func newLeagueTable(t *testing.T) *leagueTable {
	tb := &leagueTable{table: newTable(t, weeklyBosses)}
	tb.owner = tb.join()
	tb.talk(tb.owner, 1)
	tb.keep()
	return tb
}

func (tb *leagueTable) keep() {
	tb.KeepLeague(&tb.book, game.Others{Self: 1, Simulate: func(*game.Catalogue, game.Wanderer) float64 { return -30 }})
}

func (tb *leagueTable) places() int {
	return len(slices.DeleteFunc(slices.Clone(tb.book.Entries), func(e chronicle.Entry) bool { return e.Kind != chronicle.League }))
}

func TestAWeekIsSettledOnceAndASilentOneCostsNothing(t *testing.T) {
	tb := newLeagueTable(t)
	tb.callBoss(tb.owner)
	tb.win(tb.owner)
	for _, silence := range []game.Seconds{0, 21 * day, 0, 7 * day} {
		tb.wait(silence)
		tb.keep()
	}
	equal(t, "places", tb.places(), 1)
	equal(t, "pennants", tb.Chat.League.Pennants, 1)
}

func TestAFightThatCrossesMondayCountsInItsOwnWeek(t *testing.T) {
	tb := newLeagueTable(t)
	tb.callBoss(tb.owner)
	tb.wait(5 * day)
	tb.keep()
	equal(t, "settled in mid-fight", tb.book.League.Last.Final, false)
	tb.win(tb.owner)
	tb.keep()
	equal(t, "last week's place", tb.book.League.Last.Place(), 1)
	equal(t, "this week's place", tb.book.League.Current.Place(), 0)
	equal(t, "pennants", tb.Chat.League.Pennants, 1)
}

func TestWanderingCompaniesComeInDuringTheWeek(t *testing.T) {
	tb := newLeagueTable(t)
	tb.wait(6*day + 13*hour)
	tb.keep()
	equal(t, "marks on Monday", tb.TableNow(tb.book.League.Current, nil).Fought(), 0)
	tb.wait(6 * day)
	equal(t, "marks on Sunday", tb.TableNow(tb.book.League.Current, nil).Fought(), league.Rivals)
}

func TestLeavingAndComingBackDrawsNoNewTable(t *testing.T) {
	tb := newLeagueTable(t)
	drawn := tb.book.League.Current
	for _, left := range []bool{true, false} {
		tb.Chat.Preferences.LeftLeague = left
		tb.keep()
	}
	equal(t, "the table", tb.book.League.Current, drawn)
}

func TestTheBannerIsThatOfTheHighestMark(t *testing.T) {
	tb := newLeagueTable(t)
	tb.Chat.League.Rank = 3
	tb.callBoss(tb.owner)
	tb.win(tb.owner)
	equal(t, "after a low mark", tb.Chat.League.Rank, 3)
	equal(t, "news of a rank", tb.Chat.Ending.Account.NewRank, false)
	tb.wait(4 * day)
	tb.Chat.Danger.Level = 60
	tb.callBoss(tb.owner)
	for tb.Chat.Monster.Week != 0 {
		tb.talk(tb.owner, 1)
	}
	equal(t, "after a high one", tb.Chat.League.Rank, max(4, league.RankOf(tb.Chat.Boss.LastMark().Steps)))
	equal(t, "news of a rank", tb.Chat.Ending.Account.NewRank, true)
}

func TestAChatKeepsItsFirstCompany(t *testing.T) {
	tb := newLeagueTable(t)
	tb.KeepLeague(&tb.book, game.Others{Self: 2})
	equal(t, "its id after a move", tb.Chat.League.ID, 1)
}

func TestTheLeagueIsDueForAMarkAndEachDayWithoutRivals(t *testing.T) {
	tb := newLeagueTable(t)
	due := func(change func()) bool {
		before := tb.Chat.LeagueCue()
		change()
		return tb.Chat.LeagueCue() != before
	}
	nextDay := func() { tb.wait(day) }
	equal(t, "a day with rivals", due(nextDay), false)
	tb.callBoss(tb.owner)
	equal(t, "a mark", due(func() { tb.win(tb.owner) }), true)
	tb.wait(3 * day)
	equal(t, "a day without rivals", due(nextDay), true)
	tb.Chat.Preferences.LeftLeague = true
	equal(t, "a new name, out of the league", due(func() { tb.Chat.Company = text("owls") }), false)
}

func TestAFinalTableGoesIntoItsOwnWeeksNewspaper(t *testing.T) {
	for weeksBefore, printed := range []bool{true, false} {
		tb := newLeagueTable(t)
		tb.book.Newspaper = &chronicle.Newspaper{Week: chronicle.Week{Number: tb.Chat.Day.Week - int64(weeksBefore)}}
		tb.callBoss(tb.owner)
		tb.win(tb.owner)
		tb.wait(4 * day)
		tb.keep()
		equal(t, "the table is printed", tb.book.Newspaper.League != nil, printed)
	}
}

func TestANewWeaknessChangesATablesTermsUnlessItsBossHasCome(t *testing.T) {
	for _, fighting := range []bool{false, true} {
		tb := newLeagueTable(t)
		if fighting {
			tb.callBoss(tb.owner)
		}
		before := tb.book.League.Current.Terms
		tb.Catalogue = catalogue(weeklyBosses, func(c *game.Content) { c.Enemies[1].Weakness = new(game.KindPhoto) })
		equal(t, "the terms are the same", tb.TableNow(tb.book.League.Current, nil).Terms == before, fighting)
	}
}

func TestATableIsOpenForItsWeekAndThenNeverChanges(t *testing.T) {
	tb := newLeagueTable(t)
	tb.callBoss(tb.owner)
	tb.win(tb.owner)
	tb.keep()
	table := tb.book.League.Current
	equal(t, "final on Thursday", table.Final, false)
	tb.Catalogue = catalogue(weeklyBosses, func(c *game.Content) { c.Settings.BossResolve++ })
	equal(t, "its terms after an edit", tb.TableNow(table, nil).Terms, tb.Chat.Boss.LastMark().Terms)
	tb.wait(4 * day)
	tb.keep()
	equal(t, "the final table", tb.TableNow(table, nil), table)
}

func TestAQuirksNewValueChangesATablesTerms(t *testing.T) {
	terms := func(value string) league.Terms {
		tb := newLeagueTable(t)
		tb.Catalogue = catalogue(weeklyBosses, withPerk("hex", perk.Damage, value), func(c *game.Content) {
			c.Quirks = []game.Quirk{{Key: "hexed", Perks: []perk.ID{perk.IDOf("hex")}, Weight: 1}}
		})
		return tb.TableNow(tb.book.League.Current, nil).Terms
	}
	equal(t, "the same value", terms("10"), terms("10"))
	equal(t, "another gives the same terms", terms("10") == terms("20"), false)
}
