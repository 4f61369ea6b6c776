package command

import (
	"slovoboy/bot/chat"
	"slovoboy/bot/screen"
	"slovoboy/game"
	"slovoboy/locales"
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

// cast plays a skill's button in the chat fight.
func (r *request) cast(action chat.Action) error {
	h, err := r.hero(r.ctx, r.chat.ID, game.UserID(r.User))
	if err != nil || h == nil {
		return orStale(err)
	}
	view, skill := r.view(), r.skill(action.Object)
	var story []string
	r.namesOthers = true
	defer func() { r.redraw(view.Skills(r.scene, h.Hero, screen.SkillsPage(r.catalogue, h.Hero, skill), story)) }()
	if skill == nil || action.Revision != h.Casts {
		return game.Stale
	}

	r.scene.Summon()
	names := screen.Names{0: view.Pick(r.chat.Monster.Enemy.Name), h.User: view.PersonName(h.Name)}
	var friend *game.Hero
	if action.Detail != 0 {
		stored, err := r.hero(r.ctx, r.chat.ID, game.UserID(action.Detail))
		if err != nil || stored == nil {
			return orStale(err)
		}
		friend, names[stored.User] = stored.Hero, view.PersonName(stored.Name)
	}
	var log game.Log
	turn, err := r.scene.Cast(h.Hero, friend, skill, &log)
	if err != nil {
		return err
	}
	key := "done.cast"
	if turn.Ended != nil && turn.Ended.Won {
		key = "done.cast_won"
	}
	story, r.toast = view.Story(log, names), view.Plain(key, locales.Text("Skill", view.Pick(skill.Name)))
	return r.follow(h, turn)
}
