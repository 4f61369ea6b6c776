package screen

import (
	"cmp"
	"slices"
	"strconv"

	"slovoboy/bot/chat"
	"slovoboy/bot/internal/picture"
	"slovoboy/game"
	"slovoboy/game/chronicle"
	"slovoboy/game/league"
	"slovoboy/game/story"
	"slovoboy/locales"
	"slovoboy/locales/rich"
)

// showLeague has 1 for its object to show the last week.
const showLeague chat.Verb = "league"

// topRank is the last that has a name of its own. Those above it are counted.
const topRank league.Rank = 9

func (v View) rankName(rank league.Rank) string {
	name := v.Plain("league.rank." + strconv.Itoa(int(min(max(rank, 0), topRank))))
	return name + when(rank > topRank, " +"+strconv.Itoa(int(rank-topRank)))
}

func (v View) rank(rank league.Rank) locales.Arg { return locales.Text("Rank", v.rankName(rank)) }

// honours are the banner that the camp flies from its first mark on, and its pennants.
func (v View) honours(c *game.Chat) rich.Text {
	return dotted(when(c.Boss.LastMark() != nil, v.Say("league.banner", v.rank(c.League.Rank))),
		when(c.League.Pennants > 0, v.Say("league.pennants", locales.Count(c.League.Pennants))))
}

func (v View) openLeague(who Visitor, at Place) (*Page, error) {
	p, sc := v.page(), who.Scene()
	if sc.Chat.Preferences.LeftLeague {
		p.addAs("emptiness", v.Say("league.left"))
		return p, nil
	}
	tables, err := who.League()
	if tables.Current == nil {
		p.addAs("emptiness", v.Say("league.none"))
		return p, err
	}
	current, earlier := link(v.Plain("league.show_current"), showLeague, 0, 0), link(v.Plain("league.show_last"), showLeague, 0, 1)
	table, other, last := tables.Current, earlier, at.Object > 0 && tables.Last != nil
	if last {
		table, other = tables.Last, current
	}
	p.card("wide")
	if tables.Last != nil {
		p.inApp().put(Row{Layout: "segments", Buttons: []Button{current.chosen(!last), earlier.chosen(last)}})
		p.inChat().buttons(1, other)
	}
	p.leagueTable(sc, table)
	waits := slices.ContainsFunc(table.Rivals, func(r league.Rival) bool { return r.Mark == nil }) || table.Mark == nil
	p.inChat().gap() // The key to the signs would read as a seventh company.
	p.addAs("note", when(waits && !table.Final, v.Say("league.waits")), v.wanderersNote(table))
	p.leagueNotes(sc.Chat, table)
	return p, err
}

func (p *Page) leagueNotes(c *game.Chat, table *league.Table) {
	v := p.view
	p.card("")
	if honours := v.honours(c); honours != nil {
		next := v.Say("league.next_rank", locales.Number("Mark", int(c.League.Rank+1)*league.RankSteps))
		p.put(Row{Layout: "building", Picture: picture.Banner(c.League.Rank), Lines: lines(honours, next)})
	}
	tooNew := !table.Final && c.Boss.Week >= table.Week && c.Monster.Week == 0 && c.Boss.LastMark() == nil
	p.addAs("note", when(tooNew, v.Say("league.too_new")), when(!table.Final, v.Say("league.rules")))
}

// leagueTable lists the companies by place, under a title.
func (p *Page) leagueTable(sc *game.Scene, table *league.Table) {
	v := p.view
	switch boss, _ := sc.Catalogue.BossOfWeek(table.Week); {
	case table.Final:
		p.add(v.Say("league.title_last"))
	case table.Week != sc.Chat.Day.Week && sc.Chat.Monster.Week == table.Week:
		p.add(v.Say("league.title_unsettled"))
	default:
		p.add(v.Say("league.title", v.content("Monster", boss.Name)))
	}
	for _, line := range table.Lines(sc.Chat.Company, sc.Chat.League.Rank) {
		p.put(v.leagueRow(table, &line))
	}
	p.add(when(table.Final && table.EarnsPennant(), v.Say("league.pennant_won")))
}

// wanderersNote explains their sign, if the table has any.
func (v View) wanderersNote(table *league.Table) rich.Text {
	return when(slices.ContainsFunc(table.Rivals, func(r league.Rival) bool { return r.Wandering }), v.Say("league.wandering"))
}

// leagueColumn is the newspaper's: the final table, and who passed whom.
func (p *Page) leagueColumn(sc *game.Scene, paper *chronicle.Newspaper) {
	v := p.view
	if paper.League == nil {
		p.add(when(sc.Chat.Monster.Week == paper.Week.Number && sc.Chat.Monster.Week != 0 && !sc.Chat.Preferences.LeftLeague, v.Say("league.paper_waits")))
		return
	}
	p.gap()
	p.leagueTable(sc, paper.League)
	if line := sc.Catalogue.Line(paper.LeagueStory); line != nil {
		_, rival := league.PlotOf(paper.League.Lines(sc.Chat.Company, sc.Chat.League.Rank))
		p.add(rich.Plain(story.Fill(v.Pick(line.Text), "", "", "", "", v.companyName(&rival))))
	}
	p.addAs("note", v.wanderersNote(paper.League).As(rich.Italic))
}

func (v View) companyName(line *league.Line) string {
	return line.Called(cmp.Or(v.Pick(line.Name), v.Plain("league.nameless")))
}

func (v View) leagueRow(table *league.Table, line *league.Line) Row {
	name := rich.Plain(v.companyName(line))
	if line.Own {
		name = v.Say("league.own", locales.Rich("Company", name))
	}
	var place, result rich.Text
	switch {
	case line.Place > 0:
		place, result = v.medal(line.Place), v.Say("league.mark", locales.Decimal("Mark", line.Mark.Steps, 1))
	case line.Mark != nil:
		place, result = rich.Plain("▫️"), v.Say("league.other_boss")
	case table.Final:
		place, result = rich.Plain("▫️"), v.Say("league.absent")
	default:
		place = rich.Plain("⏳")
	}
	if !v.app {
		if line.Own {
			name = name.As(rich.Bold)
		}
		return Row{Lead: place, Lines: lines(rich.Join(" — ", spaced(name, when(line.Wandering, rich.Plain("🎭"))), result))}
	}
	about := rich.Plain(v.rankName(line.Rank))
	if line.Wandering {
		about = v.Say("league.not_real")
	}
	return Row{
		Layout: "standing", Lead: place, Picture: picture.Banner(line.Rank), Trail: result, Own: line.Own,
		Lines: lines(name.As(rich.Bold), about),
	}
}
