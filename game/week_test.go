package game_test

import (
	"fmt"
	"testing"
	"time"

	"slovoboy/game"
	"slovoboy/game/danger"
)

// weeklyBosses adds the ogre and the hydra, who take turns from a chat's fourth day.
// Each has 1,000 health for a fight of 100 hits, which is as long as any lasts.
func weeklyBosses(c *game.Content) {
	c.Enemies = append(c.Enemies, enemy("hydra", 1000, 0), enemy("ogre", 1000, 0))
	c.Bosses = []game.BossRow{{Enemy: "ogre", Weekly: true}, {Enemy: "hydra", Weekly: true}}
	c.Settings.BossAfterDays, c.Settings.Danger = 3, danger.Rules{HealthPercent: 3, EasyPercent: 100, MostUp: 1}
}

// callBoss brings the boss of a chat's first week, on its Thursday.
func (tb *table) callBoss(o *game.Owner) {
	tb.t.Helper()
	tb.wait(3 * day)
	if came, err := tb.CallBoss(o.Hero, tb.Chat.Day.Week); !came {
		tb.t.Fatalf("the boss has not come: %v", err)
	}
}

func TestWeeklyBossesTakeTurnsAndAPackTakesWholeWeeks(t *testing.T) {
	c := catalogue(weeklyBosses, func(c *game.Content) {
		frost := enemy("frost", 1, 0)
		frost.Pack, c.Enemies = "winter", append(c.Enemies, frost)
		// From a Wednesday to the Thursday of the next week.
		c.Packs = []game.Pack{{Key: "winter", Enabled: true, First: 20260121, Last: 20260129, Bosses: []string{"frost"}}}
	})
	const weekOfNoon = 2923
	var met []string
	for week := range int64(5) {
		boss, _ := c.BossOfWeek(weekOfNoon + week)
		met = append(met, boss.Type)
	}
	equal(t, "bosses", fmt.Sprint(met), "[hydra ogre frost ogre hydra]")
}

func TestContentWithNoWeeklyBossGetsItsOtherMonsters(t *testing.T) {
	c := catalogue(twoActs)
	for week := range int64(3) {
		boss, _ := c.BossOfWeek(week)
		equal(t, "boss", boss.Type, []string{"rat", "bat", "imp"}[week])
	}
}

func TestUncalledTheBossComesOnFridayAfterThePresentMonsterAndOnceAWeek(t *testing.T) {
	tb := newTable(t, weeklyBosses)
	o := tb.join()
	tb.wait(3*day + 11*hour)
	tb.win(o)
	tb.expectMonster("dummy", game.Ordinary)
	tb.wait(hour)
	tb.talk(o, 1)
	tb.expectMonster("dummy", game.Ordinary)
	tb.win(o)
	tb.expectMonster("hydra", game.Boss)
	for range 5 {
		tb.win(o)
		tb.expectMonster("dummy", game.Ordinary)
	}
}

func TestAChatsFirstBossComesOnTheFirstFridayAfterItsThirdDay(t *testing.T) {
	for born, want := range map[game.Seconds]game.Seconds{0: 4, 1: 4, 2: 11, 6: 11} { // In days from a Monday.
		tb := &table{t: t, Scene: &game.Scene{Catalogue: catalogue(weeklyBosses), Chat: new(game.Chat), Dice: game.NewDice(1, 2), Zone: time.UTC}}
		tb.Advance(noon.Add(born * day))
		tb.Summon()
		o := tb.join()
		for tb.win(o); tb.Chat.Monster.Rank != game.Boss; tb.win(o) {
			tb.wait(day)
		}
		equal(t, fmt.Sprint("the first boss of a chat born on day ", born), game.Seconds(tb.Now-noon)/day, want)
	}
}

func TestTwoPeopleCallTheBossWhereThreePlay(t *testing.T) {
	tb := newTable(t, weeklyBosses)
	ann, bob, week := tb.join(), tb.join(), tb.Chat.Day.Week
	for _, o := range []*game.Owner{ann, bob, tb.join()} {
		tb.talk(o, 1)
	}
	refused(t, "in the first days", errorOf(tb.CallBoss(ann.Hero, week)), game.NoBoss)
	tb.wait(3 * day)
	refused(t, "last week's button", errorOf(tb.CallBoss(ann.Hero, week-1)), game.Stale)
	must(t, errorOf(tb.CallBoss(ann.Hero, week)))
	refused(t, "a double tap", errorOf(tb.CallBoss(ann.Hero, week)), game.CalledAlready)
	tb.expectMonster("dummy", game.Weakling)

	must(t, errorOf(tb.CallBoss(bob.Hero, week)))
	tb.expectMonster("hydra", game.Boss)
	equal(t, "results of the monster that left", tb.Chat.Journey.Victories+tb.Chat.Journey.Escapes, 0)
	refused(t, "in the fight", errorOf(tb.CallBoss(bob.Hero, week)), game.BossHere)
	tb.win(ann)
	refused(t, "after it", errorOf(tb.CallBoss(bob.Hero, week)), game.NoBoss)
}

func TestOnePressIsEnoughOnceNoThirdPersonHasPlayedForAWeek(t *testing.T) {
	tb := newTable(t, weeklyBosses)
	ann := tb.join()
	for _, o := range []*game.Owner{ann, tb.join(), tb.join()} {
		tb.talk(o, 1)
	}
	tb.talk(ann, 30)
	equal(t, "calls", tb.Chat.CallsLeft(), 2)
	tb.wait(7 * day)
	equal(t, "calls a week on", tb.Chat.CallsLeft(), 1)
}

func TestAFightThatCrossesMondayMarksTheWeekInWhichItBegan(t *testing.T) {
	tb := newTable(t, weeklyBosses)
	o, week := tb.join(), tb.Chat.Day.Week
	tb.Chat.Danger.Level = 10
	tb.callBoss(o)
	tb.wait(5 * day)
	tb.talk(o, 90)
	// It takes 66.7 hits of the 100 at danger 0, so the party could afford 13.7 steps.
	equal(t, "mark", *tb.Chat.Boss.LastMark(), game.Mark{Week: week, Boss: "hydra", Terms: tb.Chat.Boss.Terms, Steps: 13.6})
	equal(t, "the new week's boss", tb.WeeksBoss().Enemy, "ogre")
}

func TestTheMarkDoesNotDependOnTheDangerOrOnTheFightsLength(t *testing.T) {
	for _, c := range []struct{ danger, hits int }{{0, 100}, {13, 100}, {30, 100}, {30, 25}, {5, 150}} {
		tb := newTable(t, weeklyBosses, func(content *game.Content) {
			content.Settings.BossLeastHits, content.Settings.BossMostHits = c.hits, c.hits
		})
		o := tb.join()
		tb.Chat.Danger.Level = c.danger
		for tb.callBoss(o); tb.Chat.Monster.Rank == game.Boss; {
			tb.talk(o, 1)
		}
		near(t, fmt.Sprintf("the mark of %+v", c), tb.Chat.Boss.LastMark().Steps, 13.7, 0.3)
	}
}

func TestResolveLastsHalfADayOfTheChatsTalkWithinBounds(t *testing.T) {
	for pace, want := range map[float64]int{0: 25, 120: 60, 5000: 150} {
		tb := newTable(t, weeklyBosses, func(c *game.Content) {
			c.Settings.BossAfterDays, c.Settings.BossDayPercent, c.Settings.BossLeastHits, c.Settings.BossMostHits = 0, 50, 25, 150
		})
		tb.Chat.Camp.Pace = pace
		must(t, errorOf(tb.CallBoss(tb.join().Hero, tb.Chat.Day.Week)))
		equal(t, "hits", tb.Chat.Monster.Resolve.Hits, want)
	}
}

func TestAWeeksBossThatIsDisplacedOrDeletedIsNotLost(t *testing.T) {
	tb := newTable(t, weeklyBosses)
	o := tb.join()
	tb.callBoss(o)
	tb.SummonEnemy(tb.Catalogue.Enemy("dummy"))
	equal(t, "news of the boss", len(tb.Chat.News), 0)
	must(t, errorOf(tb.CallBoss(o.Hero, tb.Chat.Day.Week)))

	tb.Catalogue = catalogue(weeklyBosses, func(c *game.Content) { c.Enemies = append(c.Enemies[:1], c.Enemies[2]) })
	tb.Summon()
	tb.expectMonster("ogre", game.Boss)
	equal(t, "its week", tb.Chat.Monster.Week, tb.Chat.Day.Week)
}
