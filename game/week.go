package game

import (
	"cmp"
	"slices"
	"time"

	"slovoboy/game/league"
)

// BossRow is a row of bosses: a monster's part as a boss.
type BossRow struct {
	// Enemy is a slug, and Quirks are keys.
	Enemy  string
	Quirks []string
	// Weekly bosses take turns, in the order of their rows, and are never met in passing.
	Weekly bool
}

// BossWeeks is how a chat stands with the weekly bosses. It goes by the chat's own
// clock, also for a press.
type BossWeeks struct {
	// No boss comes before From, nor in Week or an earlier one: that is the latest
	// week whose boss has come, or which was too early for the chat.
	From Time
	Week int64
	// Call is the first of the two presses that call a week's boss.
	Call Call
	// ThreePlayed is when the recent hits were last seen to be by three people or more.
	ThreePlayed Time
	// Terms are those on which the latest came.
	Terms league.Terms
	// Marks are oldest first.
	Marks []Mark
}

// Call is one person's wish to fight the boss of a week now.
type Call struct {
	Week int64
	User UserID
}

// bossDay returns the midnight from which a week's boss comes by itself.
func (s *Settings) bossDay(week int64, zone *time.Location) time.Time {
	return time.Date(1970, time.January, int(week*7)-epochAfterMonday+s.BossWeekday, 0, 0, 0, 0, zone)
}

// BossOfWeek returns the boss that every chat meets in a week, and its quirks. A pack
// that is open on the boss's day takes the week. Content with no weekly boss gets
// its other monsters in turn.
func (c *Catalogue) BossOfWeek(week int64) (*Enemy, []string) {
	c = c.On(DateOf(c.Settings.bossDay(week, time.UTC)))
	var slugs []string
	for i := range c.Packs {
		if c.openPacks&(1<<i) != 0 {
			slugs = append(slugs, c.Packs[i].Bosses...)
		}
	}
	if len(slugs) == 0 {
		slugs = c.weekly
	}
	enemy := c.enemies[slugs[week%int64(len(slugs))]]
	return enemy, c.quirksOf(enemy, week)
}

// listWeeklyBosses sets the slugs that take turns by the week.
func (c *Catalogue) listWeeklyBosses() {
	for _, wanted := range []func(*Enemy) bool{
		c.isWeekly,
		func(e *Enemy) bool { return e.Pack == "" && !c.endsAnAct(e) },
		func(*Enemy) bool { return true },
	} {
		for i := range c.Enemies {
			if wanted(&c.Enemies[i]) {
				c.weekly = append(c.weekly, c.Enemies[i].Type)
			}
		}
		if len(c.weekly) > 0 {
			break
		}
	}
	place := func(slug string) int {
		return slices.IndexFunc(c.Bosses, func(row BossRow) bool { return row.Enemy == slug })
	}
	slices.SortStableFunc(c.weekly, func(a, b string) int { return cmp.Compare(place(a), place(b)) })
}

func (c *Catalogue) isWeekly(e *Enemy) bool {
	return c.bosses[e.Type] != nil && c.bosses[e.Type].Weekly
}

// IsBoss reports whether the content casts an enemy as a boss: of a week, a pack or an act.
func (c *Catalogue) IsBoss(e *Enemy) bool {
	return c.isWeekly(e) || c.endsAnAct(e) || slices.ContainsFunc(c.Packs, func(p Pack) bool { return slices.Contains(p.Bosses, e.Type) })
}

// OwnQuirks returns the keys of the quirks that an enemy has whenever it comes as a boss.
func (c *Catalogue) OwnQuirks(e *Enemy) []string {
	if row := c.bosses[e.Type]; row != nil {
		return slices.Clone(row.Quirks)
	}
	return nil
}

// scheduleFirstBoss gives a new chat some days of ordinary monsters.
func (sc *Scene) scheduleFirstBoss() {
	s := &sc.Catalogue.Settings
	year, month, date := cmp.Or(sc.Chat.Time, sc.Now).In(sc.Zone).Date()
	from := At(time.Date(year, month, date+s.BossAfterDays, 0, 0, 0, 0, sc.Zone))
	week := Day{}.at(from, sc.Zone).Week
	if At(s.bossDay(week, sc.Zone)) >= from {
		week--
	}
	sc.Chat.Boss.From, sc.Chat.Boss.Week = from, week
}

// bossAwaited reports whether this week's boss is yet to come.
func (chat *Chat) bossAwaited() bool {
	return chat.Boss.Week < chat.Day.Week && chat.Boss.From <= chat.Time && chat.Monster.Number > 0
}

// bossDue reports whether this week's boss waits only for the present fight to end.
func (sc *Scene) bossDue() bool {
	return sc.Chat.bossAwaited() && sc.Chat.Time >= At(sc.Catalogue.Settings.bossDay(sc.Chat.Day.Week, sc.Zone))
}

// WeeksBoss returns this week's boss while it is yet to come, and otherwise nil.
func (sc *Scene) WeeksBoss() *Omen {
	if !sc.Chat.bossAwaited() {
		return nil
	}
	week := sc.Chat.Day.Week
	enemy, quirks := sc.Catalogue.BossOfWeek(week)
	return &Omen{At: At(sc.Catalogue.Settings.bossDay(week, sc.Zone)), Enemy: enemy.Type, Quirks: quirks}
}

// countPlayers notes, about once a day, that three people or more are playing.
func (chat *Chat) countPlayers() {
	if chat.Time >= chat.Boss.ThreePlayed.Add(fullDay) && chat.Party.hasThree() {
		chat.Boss.ThreePlayed = chat.Time
	}
}

// twoMustCall reports whether more than two people have played in the last week.
func (chat *Chat) twoMustCall() bool { return chat.Time < chat.Boss.ThreePlayed.Add(7*fullDay) }

// CallsLeft returns how many more people must call this week's boss.
func (chat *Chat) CallsLeft() int {
	if chat.twoMustCall() && chat.Boss.Call.Week != chat.Day.Week {
		return 2
	}
	return 1
}

// CanCall returns the refusal that keeps anyone from calling this week's boss now, or nil.
func (chat *Chat) CanCall() error {
	switch {
	case chat.Preferences.Paused:
		return Paused
	case chat.Monster.Rank == Boss:
		return BossHere
	case !chat.bossAwaited():
		return NoBoss
	default:
		return nil
	}
}

// CallBoss counts a hero's call for the boss of the week that they saw, and reports
// whether it has come. The present monster then leaves, neither beaten nor victorious.
func (sc *Scene) CallBoss(h *Hero, week int64) (came bool, err error) {
	chat, call := sc.Chat, Call{week, h.User}
	switch err := chat.CanCall(); {
	case err != nil:
		return false, err
	case week != chat.Day.Week:
		return false, Stale
	case chat.CallsLeft() > 1:
		chat.Boss.Call = call
		return false, nil
	case chat.Boss.Call == call && chat.twoMustCall():
		return false, CalledAlready
	}
	chat.Tally = FightTally{}
	sc.bringWeeksBoss(max(1, chat.Leader.Level))
	return true, nil
}

func (sc *Scene) bringWeeksBoss(level int) {
	chat := sc.Chat
	chat.Boss.Week, chat.Boss.Call = chat.Day.Week, Call{}
	enemy, quirks := sc.Catalogue.BossOfWeek(chat.Day.Week)
	sc.bringBoss(enemy, quirks, level)
	chat.Monster.Week, chat.Boss.Terms = chat.Day.Week, sc.Catalogue.termsOf(enemy, quirks)
}
