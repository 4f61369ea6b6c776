package screen

import (
	"cmp"
	"slices"

	"slovoboy/game"
	"slovoboy/locales/rich"
)

// cast uses a skill in the chat's fight, for a friend unless that is 0. Its toast tells what the skill did.
func (m *move) cast(code keyCode, user game.UserID) (_ string, err error) {
	o := m.player.Owner
	o.Summon()
	skill := SkillOf(o.Catalogue, int64(code))
	m.then.Object = int64(skillsPageOf(o.Catalogue, o.Hero, skill))
	// The monster is named first, because the skill may kill it.
	names := Names{0: m.Pick(o.Chat.Monster.Enemy.Name), o.Hero.User: m.PersonName(o.Hero.Name)}
	var friend *game.Hero
	if user != 0 {
		if friend, err = m.who.Friend(user); err != nil {
			return "", err
		}
		names[user] = m.PersonName(friend.Name)
	}
	var log game.Log
	ended, err := m.player.Cast(m.revision, skill, friend, &log)
	if err != nil {
		return "", err
	}
	m.then.story = m.Story(log, names)
	key := "done.cast"
	if ended != nil {
		m.then.ending = m.ending(o.Chat.Ending)
		key = cmp.Or(when(ended.Won, "done.cast_won"), key)
	}
	results, damage := resultsOf(log, o.Hero.User, skill), 0
	for _, e := range results {
		if e.Kind == game.Hurt && e.Target == 0 {
			damage += e.Amount
		}
	}
	told := slices.Concat(lines(m.Say(key, m.content("Skill", skill.Name))), m.Story(results, names))
	if afflicted := slices.ContainsFunc(results, func(e game.Event) bool { return e.Kind == game.Afflicted }); skill.Status != "" && !afflicted && ended == nil {
		told = append(told, m.Say("done.cast_resisted", m.status(o.Catalogue, skill.Status)))
	}
	return rich.Join("\n", told...).String(), m.who.FollowCast(damage, ended)
}

// resultsOf returns what a hero's skill itself did in its turn, without the monster's answer
// and the statuses that were there before.
func resultsOf(log game.Log, user game.UserID, skill *game.Skill) game.Log {
	return slices.DeleteFunc(slices.Clone(log), func(e game.Event) bool {
		return e.Actor != user || e.Kind == game.Used || e.Kind != game.Afflicted && e.Name != skill.Name
	})
}
