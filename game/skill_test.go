package game_test

import (
	"slices"
	"testing"

	"slovoboy/game"
	"slovoboy/game/formula"
)

func withSkills(c *game.Content) {
	c.Statuses = []game.Status{
		{ID: "stun", Action: game.Stun},
		{ID: "poison", Action: game.Damage, Formula: compile("5")},
		{ID: "mending", Action: game.Heal, Formula: compile("a.vit")},
		{ID: "rage", Action: game.ChangeStats, Stat: formula.Attack, Percent: 100},
		{ID: "might", Action: game.ChangeStats, Stat: formula.Strength, Percent: 50},
		{ID: "weakness", Action: game.ChangeStats, Stat: formula.Attack, Percent: -50},
	}
	c.Skills = []game.Skill{
		{ID: "strike", Formula: compile("a.atk * 1.5 + rand(0, a.str / 2)")},
		{ID: "22", Formula: compile("22")},
		{ID: "fireball", Formula: compile("a.mag * 2 + rand(1, 6)"), Mana: 4, Pierce: true},
		{ID: "heal", Target: game.ToAlly, Action: game.Heal, Formula: compile("30")},
		{ID: "defence", Target: game.ToSelf, Action: game.Shield, Formula: compile("4")},
		{ID: "bash", Status: "stun", StatusTurns: 1, StatusPercent: 35},
		{ID: "secret", Level: 20, Formula: compile("1")},
	}
	for id, target := range map[string]game.Target{
		"stun": game.ToEnemy, "poison": game.ToEnemy, "weakness": game.ToEnemy, "mending": game.ToSelf, "rage": game.ToSelf, "might": game.ToSelf,
	} {
		c.Skills = append(c.Skills, game.Skill{ID: id, Target: target, Status: id, StatusTurns: 2, StatusPercent: 100})
	}
	for i := range c.Skills {
		c.Skills[i].Points, c.Skills[i].Styles[game.Melee] = 1, true
	}
}

// wolf has health 31, attack 7 and defence 2 at level 2, from its stats alone.
func wolf(c *game.Content) {
	e := &c.Enemies[0]
	e.MinLevel, e.MaxLevel, c.Acts[0].MinLevel = 2, 2, 2
	e.MaxHP, e.Stats = 0, &game.Stats{game.Strength: 5, game.Endurance: 5, game.Agility: 7}
}

// cast gives the hero the points and the swing for a skill, and uses it.
func (tb *table) cast(o *game.Owner, id string, friend *game.Hero) (log game.Log) {
	tb.t.Helper()
	tb.wait(minute)
	o.Hero.Charge = 6
	_, err := tb.Cast(o.Hero, friend, tb.Catalogue.Skill(id), &log)
	must(tb.t, err)
	return log
}

func TestPowerStrikeYields18To22WithAttack12AndStrength9(t *testing.T) {
	tb := newTable(t, withSkills, func(c *game.Content) {
		c.Settings.HeroStat, c.Bases[0].DamageMin, c.Bases[0].DamageMax = compile("9"), 1, 3
	})
	o := tb.join()
	b := tb.Preview(o.Hero)
	equal(t, "attack", b.Hero.Attack(), 12)
	low, high := tb.Catalogue.Skill("strike").Forecast(&b.Hero, &b.Foe.Fighter)
	equal(t, "forecast", [2]int{low, high}, [2]int{18, 22})
	var dealt []int
	for range 200 {
		dealt = append(dealt, tb.cast(o, "strike", nil)[1].Amount)
	}
	slices.Sort(dealt)
	equal(t, "damage dealt", snapshot(slices.Compact(dealt)), "[[18,19,20,21,22]]")
}

func TestARollOf22TakesTheWolfFrom31To11(t *testing.T) {
	tb := newTable(t, withSkills, wolf)
	health, attack, defence := tb.Catalogue.Numbers(tb.Catalogue.Enemy("dummy"), 2)
	equal(t, "the wolf's sheet", [3]float64{health, attack, defence}, [3]float64{31, 7, 2})
	o := tb.join()
	o.SetLevel(2)
	equal(t, "story", snapshot(tb.cast(o, "22", nil)), snapshot(game.Log{
		{Kind: game.Used, Actor: 1},
		{Kind: game.Hurt, Actor: 1, Amount: 22, Absorbed: 2},
		{Kind: game.Struck, Target: 1, Amount: 7},
	}))
	equal(t, "health", tb.foe(o).HealthLeft(), 11)
	equal(t, "shield", tb.foe(o).ShieldLeft(), 0)
}

func TestFireballCosts4ManaAndIgnoresTheShield(t *testing.T) {
	tb := newTable(t, withSkills, wolf)
	o := tb.join()
	o.SetLevel(2)
	burn := tb.cast(o, "fireball", nil)[1]
	equal(t, "mana", tb.Preview(o.Hero).Hero.ManaLeft(), 6)
	equal(t, "health", tb.foe(o).HealthLeft(), 31-burn.Amount)
	equal(t, "shield", tb.foe(o).ShieldLeft(), 2)
	tb.talk(o, 1)
	equal(t, "mana after the victory", tb.Preview(o.Hero).Hero.ManaLeft(), 10)
}

func TestA35PercentStunLands35PercentOfTheTime(t *testing.T) {
	tb := newTable(t, withSkills)
	o, skipped := tb.join(), 0.0
	for range 10_000 {
		if log := tb.cast(o, "bash", nil); log[len(log)-1].Kind == game.Skipped {
			skipped++
		}
	}
	near(t, "answers lost", skipped/10_000, 0.35, 0.015)
}

func TestSixHitsGiveAPointAndASkillEarnsNothing(t *testing.T) {
	tb := newTable(t, withSkills)
	o, s := tb.join(), &tb.Catalogue.Settings
	for _, step := range [][2]int{{5, 0}, {1, 1}, {100, 2}} {
		tb.talk(o, step[0])
		equal(t, "points", s.PointsOf(o.Hero), step[1])
	}
	tb.wait(minute)
	earnings := func() string { return snapshot(o.Hero.XP, o.Hero.Gold, o.Hero.Hits, o.Hero.Damage) }
	before := earnings()
	turn, err := tb.Cast(o.Hero, nil, tb.Catalogue.Skill("strike"), nil)
	must(t, err)
	equal(t, "turn", turn, game.Turn{Played: true})
	equal(t, "earnings", earnings(), before)
	equal(t, "points left", s.PointsOf(o.Hero), 1)
	equal(t, "swings left", s.SwingsOf(o.Hero, tb.Now), 2)
}

func TestARefusedSkillSpendsNothing(t *testing.T) {
	for _, c := range []struct {
		want    game.Refusal
		skill   string
		arrange func(*table, *game.Hero)
	}{
		{game.NoPoints, "fireball", func(_ *table, h *game.Hero) { h.Charge = 5 }},
		{game.NoMana, "fireball", func(_ *table, h *game.Hero) { h.Share.Mana = 0.3 }},
		{game.NoSwing, "fireball", func(tb *table, h *game.Hero) { h.Stamina.Rested = tb.Now.Add(30) }},
		{game.Out, "heal", func(tb *table, h *game.Hero) { h.Share.Health, h.Share.OutUntil = 0, tb.Now+1 }},
		{game.Stunned, "fireball", func(_ *table, h *game.Hero) { h.Share.Effects = []game.Effect{{Action: game.Stun, Turns: 1}} }},
		{game.Paused, "fireball", func(tb *table, _ *game.Hero) { tb.Chat.Preferences.Paused = true }},
		{game.UnknownSkill, "fireball", func(_ *table, h *game.Hero) { h.Gear.Style = game.Ranged }},
		{game.UnknownSkill, "secret", func(*table, *game.Hero) {}},
		{game.NoNeed, "heal", func(*table, *game.Hero) {}},
	} {
		tb := newTable(t, withSkills)
		o := tb.join()
		tb.talk(o, 6)
		c.arrange(tb, o.Hero)
		before, dice := snapshot(tb.Chat, o.Hero), *tb.Dice
		_, err := tb.Cast(o.Hero, nil, tb.Catalogue.Skill(c.skill), nil)
		refused(t, c.skill, err, c.want)
		equal(t, "state after "+string(c.want), snapshot(tb.Chat, o.Hero), before)
		equal(t, "dice after "+string(c.want), *tb.Dice, dice)
	}
}

// answersWith makes the monster answer every turn with that skill.
func answersWith(id string) tweak {
	return func(c *game.Content) { c.Enemies[0].Abilities, c.Settings.MonsterSkillPercent = []string{id}, 100 }
}

func TestEnemiesPayNothingAndTheirScaleMultipliesSkills(t *testing.T) {
	tb := newTable(t, withSkills, answersWith("fireball"), func(c *game.Content) {
		c.Skills[2].Formula, c.Enemies[0].AttackScale = compile("3"), 2
	})
	o := tb.join()
	o.Grant(tb.forge("shield-1"))
	tb.talk(o, 10)
	equal(t, "health after ten fireballs", tb.health(o), 40)
	equal(t, "the monster's mana", tb.Chat.Monster.Mana, 1)
}

func TestHealingRaisesAFallenFriend(t *testing.T) {
	tb := newTable(t, withSkills, monster(1e6, 20))
	healer, friend := tb.join(), tb.join()
	tb.talk(healer, 1)
	tb.talk(friend, 5)
	equal(t, "out", tb.IsOut(friend.Hero), true)
	tb.cast(healer, "heal", friend.Hero)
	equal(t, "still out", tb.IsOut(friend.Hero), false)
	equal(t, "the friend's health", tb.health(friend), 30)
	equal(t, "the healer, who drew the answer", tb.health(healer), 60)
	equal(t, "fallen", len(tb.Chat.Monster.Fallen), 0)
	equal(t, "deeds", healer.Hero.Deeds[game.Healer], 1)
}

func TestASkillForAFriendReachesThemOrNobody(t *testing.T) {
	tb := newTable(t, withSkills, monster(200, 20), func(c *game.Content) { c.Skills[4].Target = game.ToAlly })
	caster, friend := tb.join(), tb.join()
	try := func(what, id string, want game.Refusal) {
		tb.wait(minute)
		caster.Hero.Charge = 6
		before := snapshot(caster.Hero, friend.Hero, tb.Chat)
		_, err := tb.Cast(caster.Hero, friend.Hero, tb.Catalogue.Skill(id), nil)
		refused(t, what, err, want)
		equal(t, what+": state", snapshot(caster.Hero, friend.Hero, tb.Chat), before)
	}
	tb.talk(caster, 1)
	try("before the friend has struck", "heal", game.FriendAway)
	tb.talk(friend, 2)
	equal(t, "allies", snapshot(tb.Allies(caster.Hero)), snapshot([]game.UserID{friend.Hero.User}))
	tb.cast(caster, "heal", friend.Hero)
	equal(t, "a standing friend's health", tb.health(friend), 90)
	tb.talk(friend, 5)
	try("a shield for the fallen", "defence", game.FriendOut)

	drawn := tb.CastRevision(caster.Hero)
	tb.Chat.Monster.Health = 0.001
	tb.talk(caster, 1)
	try("after the fight", "heal", game.FriendAway)
	equal(t, "the last fight's button is stale", tb.CastRevision(caster.Hero) > drawn, true)
}

func TestAPreviewSummonsNoMonster(t *testing.T) {
	tb := newTable(t, monster(200, 20))
	o := tb.join()
	*tb.Chat = game.Chat{}
	before, dice := snapshot(tb.Chat, o.Hero), *tb.Dice
	equal(t, "the monster to come", tb.foe(o).HealthLeft(), 200)
	equal(t, "state", snapshot(tb.Chat, o.Hero), before)
	equal(t, "dice", *tb.Dice, dice)
}

func TestHealingStopsAtFullHealthAndDefenceAddsToTheShield(t *testing.T) {
	tb := newTable(t, withSkills, monster(1e6, 1))
	o := tb.join()
	tb.talk(o, 3)
	equal(t, "healed", tb.cast(o, "heal", nil)[1].Amount, 3)
	tb.cast(o, "defence", nil)
	equal(t, "a shield of 4, less a blow", tb.Preview(o.Hero).Hero.ShieldLeft(), 3)
}

func TestAStatusLastsTwoTurnsOfItsBearer(t *testing.T) {
	// Each pair is what the monster and the hero lose in a turn: the skill's,
	// then three hits. With no status a hit's pair is {15, 12}.
	for id, want := range map[string][4][2]int{
		"stun":     {{0, 0}, {15, 0}, {15, 12}, {15, 12}},
		"poison":   {{5, 12}, {20, 12}, {15, 12}, {15, 12}},
		"weakness": {{0, 6}, {15, 6}, {15, 12}, {15, 12}},
		"mending":  {{0, 12}, {15, 2}, {15, 2}, {15, 12}},
		"rage":     {{0, 12}, {30, 12}, {30, 12}, {15, 12}},
		"might":    {{0, 12}, {20, 12}, {20, 12}, {15, 12}},
	} {
		tb := newTable(t, withSkills, monster(1000, 12))
		o := tb.join()
		var got [4][2]int
		for turn := range got {
			foe, hero := tb.foe(o).HealthLeft(), tb.health(o)
			if turn == 0 {
				tb.cast(o, id, nil)
			} else {
				tb.talk(o, 1)
			}
			got[turn] = [2]int{foe - tb.foe(o).HealthLeft(), hero - tb.health(o)}
		}
		equal(t, id, got, want)
	}
}

func TestAStatusIsRenewedAndDoesNotStack(t *testing.T) {
	tb := newTable(t, withSkills)
	o := tb.join()
	tb.cast(o, "rage", nil)
	tb.cast(o, "rage", nil)
	tb.talk(o, 2)
	equal(t, "the second hit", o.Hero.Last.Hit.Damage, 30)
	equal(t, "both hits", o.Hero.Damage, 60)
}

func TestAStunnedHeroLosesTheHitAndItsPay(t *testing.T) {
	tb := newTable(t, withSkills, answersWith("stun"))
	o := tb.join()
	tb.talk(o, 2)
	equal(t, "refusal", o.Hero.Last.Refusal, game.Stunned)
	equal(t, "hits", o.Hero.Hits, 1)
	equal(t, "experience", o.Hero.XP, 10)
}
