package command

import (
	"encoding/binary"
	"slices"

	"slovoboy/bot/screen"
	"slovoboy/game"
	"slovoboy/game/action"
	"slovoboy/game/chronicle"
	"slovoboy/storage"
)

// This file makes a [Visit] a [screen.Visitor].

// mostFriends bounds the heroes that one screen reads.
const mostFriends = 40

// Scene returns the chat as it is now.
func (v *Visit) Scene() *game.Scene { return v.request.scene }

// Hero returns the visitor's hero, or nil on a public screen in the chat.
func (v *Visit) Hero() *game.Hero {
	if v.hero == nil {
		return nil
	}
	return v.hero.Hero
}

// Player opens the hero's inventory, and lets them act with dice that depend on no update.
func (v *Visit) Player() (action.Player, error) {
	r := v.request
	owner, err := r.open(v.hero)
	sum := r.keyedHash('a', int64(r.chat.ID), int64(v.hero.User), "")
	return action.Player{Owner: owner, Secret: binary.BigEndian.Uint64(sum) | 1}, err
}

// SeesOthers reports whether the visitor may be shown other people. Whoever reads the chat sees them anyway.
func (v *Visit) SeesOthers() bool { return v.inChat || v.TakePart() == nil }

// Friends loads the other heroes who may be in the fight, in one statement.
func (v *Visit) Friends() (friends []*game.Hero, err error) {
	r := v.request
	if r.namesOthers = true; !v.SeesOthers() {
		return nil, nil
	}
	allies := r.scene.Allies(v.hero.Hero)
	var keys []storage.HeroKey
	for _, user := range allies[:min(len(allies), mostFriends)] {
		keys = append(keys, storage.HeroKey{Chat: r.chat.ID, User: user})
	}
	if err := r.load(r.ctx, keys...); err != nil && (v.inChat || !storage.IsUnreadable(err)) {
		return nil, err
	}
	for _, key := range keys {
		if friend := r.heroes[key]; friend != nil {
			friends = append(friends, friend.Hero)
		}
	}
	return friends, nil
}

// Friend returns another hero of the chat, if the chat lists them.
func (v *Visit) Friend(user game.UserID) (*game.Hero, error) {
	h, err := v.request.hero(v.request.ctx, v.ChatID(), user)
	if err != nil {
		return nil, err
	}
	if h == nil || !h.Listed() || !v.SeesOthers() {
		return nil, game.FriendAway
	}
	return h.Hero, nil
}

// Names returns the names of those people whom the chat lists.
// A visitor who may not see others gets only their own.
func (v *Visit) Names(users []int64) (screen.Names, error) {
	if v.request.namesOthers = true; !v.SeesOthers() {
		users = []int64{int64(v.hero.User)}
	}
	return v.request.namesOf(users)
}

// Hits returns the chat's last few hits, the latest first.
func (v *Visit) Hits() (hits []screen.Hit) {
	feed := &v.request.chat.Feed
	for i, hit := range slices.Backward(feed.Hits) {
		if hit.User == v.hero.User || v.SeesOthers() {
			number := feed.Count - int64(len(feed.Hits)-1-i)
			kind := hit.Kind.String()
			if hit.Skill {
				kind = screen.SkillHit
			}
			hits = append(hits, screen.Hit{Number: number, Monster: hit.Monster, User: hit.User, Kind: kind, Damage: hit.Damage, Crit: hit.Crit})
		}
	}
	return hits
}

// Book returns the chronicle. In the chat, one that cannot be read is nil, and holds up no update.
func (v *Visit) Book() (*chronicle.Book, error) {
	if v.inChat {
		return v.request.readableBook()
	}
	return v.request.book(v.request.ctx, v.request.chat)
}

// Standings returns the leaders of a period, and after them the visitor if they are further down.
func (v *Visit) Standings(period screen.Period) ([]screen.Standing, error) {
	r := v.request
	if r.namesOthers = true; !v.SeesOthers() {
		return nil, nil
	}
	if v.inChat { // The batch may have changed the order.
		if err := r.save(r.ctx); err != nil {
			return nil, err
		}
	}
	return r.standings(period)
}

// FollowCast does what a skill leaves to be done: it lists its damage among the hits,
// keeps the record of the fight if the skill ended it, and has the chat's card edited.
func (v *Visit) FollowCast(damage int, ended *game.FightSummary) error {
	turn := game.Turn{Played: true, Ended: ended}
	if damage > 0 {
		v.request.addToFeed(turn, storage.FeedHit{User: v.hero.User, Damage: damage, Skill: true})
	}
	return v.request.follow(v.hero, turn)
}

// FollowBoss shows the chat what a call or a parry has done. A boss that has come is
// posted at once, if the budget allows.
func (v *Visit) FollowBoss() error {
	r := v.request
	r.closeWindUp(r.chat, r.headlines.blow)
	if r.refreshCard(); r.chat.Monster.Number == r.headlines.monster {
		return nil
	}
	return r.speakUp()
}

// RefreshCard has the chat's card edited, after a change that it shows.
func (v *Visit) RefreshCard() { v.request.refreshCard() }
