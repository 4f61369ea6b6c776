package game

import (
	"slices"

	"slovoboy/game/chronicle"
	"slovoboy/game/league"
	"slovoboy/game/story"
)

// The league is work across chats, so no message does any. A message can make it due, and
// then a job reads the other companies and calls [Scene.KeepLeague]. The tables are in the
// chat's book, which most messages never open.

// Standing is what a chat has won in the league.
type Standing struct {
	// ID is zero until the league has been kept once.
	ID league.ID
	// Drawn is the latest week whose rivals have been chosen.
	Drawn int64
	// Rank is the highest that a mark has reached. The camp flies its banner.
	Rank     league.Rank
	Pennants int
}

// LeagueCue is all that makes the league due when it changes.
type LeagueCue struct {
	id          league.ID
	name        Text
	left, plays bool
	markWeek    int64
	shadeWeek   int64
	// day is set while the week's rivals are not chosen, so that each day asks again.
	day Time
}

// LeagueCue returns what to compare after a message, a press or a job.
func (chat *Chat) LeagueCue() LeagueCue {
	cue := LeagueCue{id: chat.League.ID, left: chat.Preferences.LeftLeague}
	if cue.left || chat.Monster.Number == 0 {
		return cue
	}
	cue.name, cue.plays, cue.shadeWeek = chat.Company, !chat.Preferences.Paused, chat.Shade.Week
	if mark := chat.Boss.LastMark(); mark != nil {
		cue.markWeek = mark.Week
	}
	if chat.AwaitsRivals() {
		cue.day = chat.Day.Ends
	}
	return cue
}

// AwaitsRivals reports whether the chat plays in the league, and has no table for its week yet.
func (chat *Chat) AwaitsRivals() bool {
	return chat.League.Drawn != chat.Day.Week && chat.Monster.Number > 0 && !chat.Preferences.LeftLeague && !chat.Preferences.Paused
}

// leagueMarks returns the chat's marks, as other companies see them.
func (chat *Chat) leagueMarks() (marks []league.Mark) {
	for _, mark := range chat.Boss.Marks {
		marks = append(marks, league.Mark{Week: mark.Week, Terms: mark.Terms, Steps: mark.Steps})
	}
	return marks
}

// Form returns what the chat is matched by in a week. Before its first mark, its danger stands in.
func (chat *Chat) Form(week int64) float64 {
	marks := slices.DeleteFunc(chat.leagueMarks(), func(m league.Mark) bool { return m.Week >= week })
	if len(marks) == 0 {
		return float64(chat.Danger.Level)
	}
	return league.FormOf(marks)
}

// InLeague returns all that other chats may know of this one.
func (chat *Chat) InLeague() league.Company {
	week := chat.Day.Week
	return league.Company{
		ID: chat.League.ID, Name: chat.Company, Rank: chat.League.Rank, Week: week, Form: chat.Form(week + 1), Marks: chat.leagueMarks(),
	}
}

// Others is what the league needs from outside the chat.
type Others struct {
	// Companies are the real rivals on the book's open tables and, if the chat awaits
	// rivals, those nearest to its form.
	Companies []league.Company
	// Self is the company that the chat's present id would have. A group that has become a
	// supergroup can have played under it for a moment.
	Self league.ID
	// Simulate returns the mark of a wandering company.
	Simulate func(*Catalogue, Wanderer) float64
}

// KeepLeague settles the table of a week that is over, and chooses the rivals of one that
// has begun. A second call changes nothing. The book must have taken all entries.
func (sc *Scene) KeepLeague(book *chronicle.Book, others Others) {
	chat, tables := sc.Chat, &book.League
	if chat.League.ID == 0 {
		chat.League.ID = others.Self
	}
	if chat.Preferences.LeftLeague { // The week's table is kept, so that coming back draws no new one.
		return
	}
	isSelf := func(id league.ID) bool { return id == chat.League.ID || id == others.Self }
	others.Companies = slices.DeleteFunc(slices.Clone(others.Companies), func(c league.Company) bool { return isSelf(c.ID) })
	sc.settleTables(book, others)
	if chat.AwaitsRivals() {
		chat.League.Drawn = chat.Day.Week
		tables.Begin(chat.Day.Week, chat.Form(chat.Day.Week))
	}
	if table := tables.Current; table != nil && !table.Final {
		table.Rivals = slices.DeleteFunc(table.Rivals, func(r league.Rival) bool { return isSelf(r.ID) })
		table.Invite(others.Companies)
		sc.addWanderers(table)
		sc.followTable(table, others)
	}
}

// settleTables closes those whose week is over, unless its boss is still being fought.
func (sc *Scene) settleTables(book *chronicle.Book, others Others) {
	chat := sc.Chat
	for _, table := range book.League.Open() {
		if table.Week == chat.Day.Week {
			continue
		}
		sc.followTable(table, others)
		if table.Final = chat.Monster.Week != table.Week; table.Final {
			sc.recordPlace(book, table)
			sc.printTable(book, table)
		}
	}
}

func (sc *Scene) recordPlace(book *chronicle.Book, table *league.Table) {
	if table.Mark == nil {
		return
	}
	entry := chronicle.Entry{At: int64(sc.Chat.Time), Kind: chronicle.League, Number: table.Place()}
	if table.EarnsPennant() {
		sc.Chat.League.Pennants++
		entry.Key = chronicle.Pennant
	}
	book.Add(entry)
}

// printTable puts a final table in its week's newspaper, unless nobody fought or the chat
// has yet to meet a boss.
func (sc *Scene) printTable(book *chronicle.Book, table *league.Table) {
	plot, _ := league.PlotOf(table.Lines(sc.Chat.Company, sc.Chat.League.Rank))
	if paper := book.Newspaper; paper != nil && paper.Week.Number == table.Week && plot != "" && sc.Chat.Boss.LastMark() != nil {
		paper.League, paper.LeagueStory = table, sc.teller(book).Tell(story.League, string(plot), story.Tale{})
	}
}

func (sc *Scene) followTable(table *league.Table, others Others) {
	sc.takeMarks(table, others.Companies)
	sc.playWanderers(table, others.Simulate)
}

func (sc *Scene) takeMarks(table *league.Table, companies []league.Company) {
	if table.Mark = league.MarkOf(sc.Chat.leagueMarks(), table.Week); table.Mark != nil {
		table.Terms = table.Mark.Terms
	} else if m := &sc.Chat.Monster; m.Week == table.Week {
		table.Terms = sc.Catalogue.termsOf(&m.Enemy, m.Quirks)
	} else {
		table.Terms = sc.Catalogue.termsOf(sc.Catalogue.BossOfWeek(table.Week))
	}
	table.Follow(companies)
}

// TableNow returns a copy of a table with the marks that have come in by the chat's time.
func (sc *Scene) TableNow(stored *league.Table, companies []league.Company) *league.Table {
	if stored == nil || stored.Final {
		return stored
	}
	table := *stored
	table.Rivals = slices.Clone(table.Rivals)
	sc.takeMarks(&table, companies)
	for i := range table.Rivals {
		if rival := &table.Rivals[i]; rival.Wandering && table.Week == sc.Chat.Day.Week && !sc.hasFought(rival) {
			rival.Mark = nil
		}
	}
	return &table
}
