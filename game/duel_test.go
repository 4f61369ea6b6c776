package game_test

import (
	"testing"

	"slovoboy/game"
	"slovoboy/game/award"
)

// duel returns a duel that player 1 has offered to player 2.
func (tb *table) duel() (*game.Duel, [2]*game.Hero) {
	tb.t.Helper()
	heroes := [2]*game.Hero{tb.join().Hero, tb.join().Hero}
	d, err := tb.Challenge(heroes[0], heroes[1])
	must(tb.t, err)
	return d, heroes
}

// move presses a fresh button as the side to move. No skill is a plain strike.
func (tb *table) move(d *game.Duel, skill string) error {
	return tb.Move(d, game.Move{User: d.Sides[d.Mover].User, Moves: d.Moves, Skill: tb.Catalogue.Skill(skill)}, nil)
}

func TestADuelGoesByTurnsAndPaysOnlyARecord(t *testing.T) {
	tb := newTable(t)
	d, heroes := tb.duel()
	loser, winner, chat := *heroes[0], *heroes[1], *tb.Chat
	must(t, tb.move(d, ""))
	for move := range 13 { // Seven hits of 15 take 100 health.
		equal(t, "state", d.State, game.Running)
		equal(t, "mover", d.Mover, 1-move%2)
		must(t, tb.move(d, ""))
	}
	equal(t, "state", d.State, game.Decided)
	tb.Close(d, heroes)

	loser.DuelsLost, winner.DuelsWon, winner.Deeds[game.Duellist], chat.Duels = 1, 1, 1, []game.Duel{}
	equal(t, "for the newspaper", tb.tales(), "duel[2 1] 0")
	chat.History.Tales = tb.Chat.History.Tales
	loser.Activity, winner.Activity = heroes[0].Activity, heroes[1].Activity
	equal(t, "duels in the week's records", loser.Activity.Counts[award.Duels]+winner.Activity.Counts[award.Duels], 2)
	equal(t, "heroes and chat", snapshot(heroes[0], heroes[1], tb.Chat), snapshot(loser, winner, chat))
}

func TestADuelTakesOnlyTheRightPress(t *testing.T) {
	tb := newTable(t, withSkills, func(c *game.Content) { c.Settings.DuelStartPoints = 0 })
	d, _ := tb.duel()
	refuses := func(what string, move game.Move, want game.Refusal) {
		t.Helper()
		before := snapshot(tb.Chat)
		refused(t, what, tb.Move(d, move, nil), want)
		equal(t, "the chat after "+what, snapshot(tb.Chat), before)
	}
	refuses("accepting one's own challenge", game.Move{User: 1, Moves: d.Moves}, game.NotYourMove)
	accept := game.Move{User: 2, Moves: d.Moves}
	must(t, tb.Move(d, accept, nil))
	refuses("a double tap", accept, game.Stale)
	refuses("a stranger", game.Move{User: 3, Moves: d.Moves}, game.NotYourDuel)
	refuses("the other side", game.Move{User: 1, Moves: d.Moves}, game.NotYourMove)
	refuses("a skill with no points", game.Move{User: 2, Moves: d.Moves, Skill: tb.Catalogue.Skill("strike")}, game.NoPoints)
	refuses("an unlearnt skill", game.Move{User: 2, Moves: d.Moves, Skill: tb.Catalogue.Skill("secret")}, game.UnknownSkill)
	refused(t, "a stranger's surrender", d.Withdraw(3), game.NotYourDuel)

	must(t, d.Withdraw(1))
	refuses("a move after the end", game.Move{User: 2, Moves: d.Moves}, game.DuelOver)
	refused(t, "the winner's surrender", d.Withdraw(2), game.DuelOver)
}

func TestTheMoverMayPressOnAPostThatIsBehind(t *testing.T) {
	tb := newTable(t, withSkills)
	d, _ := tb.duel()
	must(t, tb.move(d, ""))
	frozen := d.Moves
	for move, skill := range []string{"", "", "", "strike"} {
		press := game.Move{User: d.Sides[d.Mover].User, Moves: frozen, Skill: tb.Catalogue.Skill(skill)}
		must(t, tb.Move(d, press, nil))
		refused(t, "a second tap", tb.Move(d, press, nil), game.NotYourMove)
		equal(t, "moves", d.Moves, frozen+int64(move)+1)
	}
	refused(t, "a post that was never drawn", tb.Move(d, game.Move{User: 2, Moves: d.Moves + 1}, nil), game.Stale)
}

func TestHowADuelEndsWithoutALastBlow(t *testing.T) {
	withdraw := func(user game.UserID) func(*game.Duel) {
		return func(d *game.Duel) { must(t, d.Withdraw(user)) }
	}
	for name, c := range map[string]struct {
		accepted bool
		end      func(*game.Duel)
		state    game.DuelState
		wins     [2]int
	}{
		"declined":             {false, withdraw(2), game.Declined, [2]int{}},
		"taken back":           {false, withdraw(1), game.Declined, [2]int{}},
		"unanswered":           {false, (*game.Duel).TimeOut, game.Unanswered, [2]int{}},
		"yielded out of turn":  {true, withdraw(1), game.Yielded, [2]int{0, 1}},
		"the mover is silent":  {true, (*game.Duel).TimeOut, game.Forfeited, [2]int{1, 0}},
		"yielded by the mover": {true, withdraw(2), game.Yielded, [2]int{1, 0}},
	} {
		tb := newTable(t)
		d, heroes := tb.duel()
		if tb.wait(minute); c.accepted {
			must(t, tb.move(d, ""))
			equal(t, "deadline", d.Deadline, tb.Now.Add(5*minute))
		}
		c.end(d)
		equal(t, name, d.State, c.state)
		tb.Close(d, heroes)
		equal(t, name+": wins", [2]int{heroes[0].DuelsWon, heroes[1].DuelsWon}, c.wins)
		equal(t, name+": losses", [2]int{heroes[1].DuelsLost, heroes[0].DuelsLost}, c.wins)
		equal(t, name+": duels left", len(tb.Chat.Duels), 0)
	}
}

func TestWhoCannotBeChallenged(t *testing.T) {
	tb := newTable(t)
	_, busy := tb.duel()
	free, other := tb.join().Hero, tb.join().Hero
	challenge := func(a, b *game.Hero) error {
		_, err := tb.Challenge(a, b)
		return err
	}
	refused(t, "oneself", challenge(free, free), game.SelfDuel)
	refused(t, "a duelist", challenge(free, busy[1]), game.InDuel)
	refused(t, "by a duelist", challenge(busy[0], free), game.InDuel)
	tb.duel()
	tb.duel()
	refused(t, "a fourth pair", challenge(free, other), game.TooManyDuels)
}

func TestStrikesEarnPointsAndAStunGivesAnotherMove(t *testing.T) {
	tb := newTable(t, withSkills)
	d, _ := tb.duel()
	must(t, tb.move(d, ""))
	for _, step := range []struct {
		skill         string
		points, mover int
	}{{"stun", 0, 1}, {"", 1, 1}, {"", 2, 0}, {"", 2, 1}, {"", 3, 0}, {"", 3, 1}, {"", 3, 0}} {
		must(t, tb.move(d, step.skill))
		equal(t, "side 1's points and the next mover", [2]int{d.Sides[1].Points, d.Mover}, [2]int{step.points, step.mover})
	}
}

func TestDuellistsBeginWholeAndTheSecondWithAHeadStart(t *testing.T) {
	tb := newTable(t, func(c *game.Content) { c.Settings.DuelHealthMultiplier, c.Settings.DuelHeadStart = 3.333, 0.4 })
	d, _ := tb.duel()
	must(t, tb.move(d, ""))
	for side, shield := range []int{6, 0} {
		f := d.Fighter(tb.Catalogue, side)
		equal(t, "health, full health and shield", [3]int{f.HealthLeft(), int(f.MaxHealth), f.ShieldLeft()}, [3]int{333, 333, shield})
	}
}

func TestAPausedChatTakesNoChallenge(t *testing.T) {
	tb := newTable(t)
	tb.Chat.Preferences.Paused = true
	refused(t, "a challenge", errorOf(tb.Challenge(tb.join().Hero, tb.join().Hero)), game.Paused)
}

func TestADodgedSkillIsPaidForAndDoesNothing(t *testing.T) {
	tb := newTable(t, withSkills, func(c *game.Content) { c.Settings.DodgePercent = 100 })
	d, _ := tb.duel()
	must(t, tb.move(d, ""))
	must(t, tb.move(d, "22"))
	equal(t, "points left", d.Sides[1].Points, 0)
	equal(t, "the rival's health", d.Sides[0].Health, 1)
}
