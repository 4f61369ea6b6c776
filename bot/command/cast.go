package command

import (
	"slovoboy/bot/chat"
	"slovoboy/bot/screen"
	"slovoboy/game"
	"slovoboy/storage"
)

// skill returns the skill that a button names, or nil.
func (r *request) skill(code int64) *game.Skill {
	for i := range r.catalogue.Skills {
		if skill := &r.catalogue.Skills[i]; screen.SkillCode(skill) == code {
			return skill
		}
	}
	return nil
}

// cast plays a skill's button in the chat fight, and draws the skills again.
func (r *request) cast(press chat.ButtonData) error {
	h, player, err := r.presser()
	if err != nil {
		return err
	}
	r.scene.Summon()
	view, skill := r.view(), r.skill(press.Object)
	// The monster is named first, because the skill may kill it.
	names := screen.Names{0: view.Pick(r.chat.Monster.Enemy.Name), h.User: view.PersonName(h.Name)}
	var friend *game.Hero
	if press.Detail != 0 {
		stored, err := r.hero(r.ctx, r.chat.ID, game.UserID(press.Detail))
		if err != nil {
			return err
		}
		if stored == nil || !stored.Listed() {
			return game.FriendAway
		}
		friend, names[stored.User] = stored.Hero, view.PersonName(stored.Name)
	}

	var log game.Log
	ended, refusal := player.Cast(press.Revision, skill, friend, &log)
	if refusal == nil {
		r.toast = view.SkillUsed(skill, ended)
		if err := r.follow(h, game.Turn{Played: true, Ended: ended}); err != nil {
			return err
		}
	}
	post, err := r.skills(h.Hero, screen.SkillsPage(r.catalogue, h.Hero, skill), view.Story(log, names))
	if err != nil {
		return err
	}
	r.redraw(post)
	return refusal
}

// skills draws the skills screen.
func (r *request) skills(h *game.Hero, page int, story []string) (chat.Post, error) {
	friends, err := r.friends(h)
	return r.view().SkillsScreen(r.scene, h, screen.SkillsState{Page: page, Friends: friends, Story: story}), err
}

// showFriends lists everyone whom a skill would help.
func (r *request) showFriends(press chat.ButtonData) error {
	h, _, err := r.presser()
	if err != nil {
		return err
	}
	skill := r.skill(press.Object)
	if skill == nil {
		return game.UnknownSkill
	}
	friends, err := r.friends(h.Hero)
	if err == nil {
		r.redraw(r.view().Friends(r.scene, h.Hero, skill, friends, int(press.Detail)))
	}
	return err
}

// mostFriends bounds the heroes that one screen reads.
const mostFriends = 40

// friends loads the other heroes who may be in the fight, in one statement, for
// a reply that will name them.
func (r *request) friends(h *game.Hero) ([]*game.Hero, error) {
	r.namesOthers = true
	allies := r.scene.Allies(h)
	var keys []storage.HeroKey
	for _, user := range allies[:min(len(allies), mostFriends)] {
		keys = append(keys, storage.HeroKey{Chat: r.chat.ID, User: user})
	}
	if err := r.load(r.ctx, keys...); err != nil {
		return nil, err
	}
	var friends []*game.Hero
	for _, key := range keys {
		if friend := r.heroes[key]; friend != nil {
			friends = append(friends, friend.Hero)
		}
	}
	return friends, nil
}
