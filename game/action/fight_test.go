package action_test

import (
	"testing"

	"slovoboy/game"
	"slovoboy/game/action"
)

func TestASkillWorksOnceAndInTheFightThatThePlayerSaw(t *testing.T) {
	tb := newTable(t)
	h, blow := tb.Owner.Hero, tb.skill(game.ToEnemy, game.Damage)
	tb.join(h)
	cast := func(revision int64) func() error {
		return func() error { return errorOf(tb.Cast(revision, blow, nil, nil)) }
	}
	seen := tb.CastRevision()
	tb.must(cast(seen)())
	tb.refuses(game.Stale, cast(seen))

	seen = tb.CastRevision()
	tb.Owner.Chat.Monster.Number++
	tb.refuses(game.Stale, cast(seen))
	tb.refuses(game.UnknownSkill, func() error { return errorOf(tb.Cast(tb.CastRevision(), nil, nil, nil)) })

	tb.refuses(game.Stale, cast(h.Casts))
}

func TestAKillingSkillReturnsTheFight(t *testing.T) {
	tb := newTable(t)
	tb.join(tb.Owner.Hero)
	tb.Owner.Chat.Monster.Health, tb.Owner.Chat.Monster.Shield = 1e-6, 0
	var log game.Log
	ended, err := tb.Cast(tb.CastRevision(), tb.skill(game.ToEnemy, game.Damage), nil, &log)
	if tb.must(err); ended == nil || !ended.Won || len(log) == 0 {
		t.Errorf("got the record %+v and the log %+v", ended, log)
	}
}

func TestASkillForAFriendReachesThatFriendOrNobody(t *testing.T) {
	tb := newTable(t)
	friend, _ := tb.Owner.NewHero(2, "Bob")
	tb.join(tb.Owner.Hero)
	castOnFriend := func(skill *game.Skill) func() error {
		return func() error { return errorOf(tb.Cast(tb.CastRevision(), skill, friend, nil)) }
	}
	heal := castOnFriend(tb.skill(game.ToAlly, game.Heal))
	tb.refuses(game.FriendAway, heal)
	tb.join(friend)
	tb.refuses(game.Stale, castOnFriend(tb.skill(game.ToEnemy, game.Damage)))
	friend.Share.Health = 0.5
	if tb.must(heal()); friend.Share.Health <= 0.5 {
		t.Error("a standing friend was not healed")
	}
}

func TestDecliningIsNeverYielding(t *testing.T) {
	tb := newTable(t)
	rival, _ := tb.Owner.NewHero(2, "Bob")
	d, err := tb.Owner.Challenge(tb.Owner.Hero, rival)
	tb.must(err)
	offered := d.Moves
	tb.refuses(game.Stale, func() error { return action.Yield(d, 1, offered) })
	tb.refuses(game.NotYourDuel, func() error { return action.Decline(d, 3) })
	tb.must(tb.Owner.Move(d, game.Move{User: 2, Moves: offered}, nil))
	tb.refuses(game.Stale, func() error { return action.Decline(d, 1) })
	tb.refuses(game.Stale, func() error { return action.Yield(d, 1, offered) })
	if tb.must(action.Yield(d, 1, d.Moves)); d.State != game.Yielded || d.Sides[d.Mover].User != 2 {
		t.Errorf("the duel stands as %+v", d)
	}
}

func TestEitherSideMayDeclineAnOfferAndNobodyEndsADuelTwice(t *testing.T) {
	for _, user := range []game.UserID{1, 2} {
		tb := newTable(t)
		rival, _ := tb.Owner.NewHero(2, "Bob")
		d, err := tb.Owner.Challenge(tb.Owner.Hero, rival)
		tb.must(err)
		if tb.must(action.Decline(d, user)); d.State != game.Declined {
			t.Errorf("the duel stands as %+v", d)
		}
		tb.refuses(game.DuelOver, func() error { return action.Decline(d, user) })
		tb.refuses(game.DuelOver, func() error { return action.Yield(d, user, d.Moves) })
	}
}
