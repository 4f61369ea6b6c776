package screen

import (
	"cmp"
	"slices"

	"slovoboy/bot/chat"
	"slovoboy/game"
	"slovoboy/locales"
)

const (
	// friendsShown is how many friends get a button for one skill on the skills screen.
	friendsShown = 2
	// friendsAtHand is the same for the live fight.
	friendsAtHand = 4
	friendsPage   = 8
)

// receiver is a friend whom a skill would help.
type receiver struct {
	*game.Hero
	// health is a fraction, and is zero for one who is out.
	health float64
}

// receivers returns the friends whom a hero's skill would help, the weakest first.
func receivers(sc *game.Scene, h *game.Hero, skill *game.Skill, friends []*game.Hero) []receiver {
	var list []receiver
	for _, friend := range friends {
		switch {
		case skill.Target != game.ToAlly || friend.User == h.User || sc.CanReceive(h, friend, skill) != nil:
		case sc.IsOut(friend):
			list = append(list, receiver{friend, 0})
		default:
			list = append(list, receiver{friend, sc.Preview(friend).Hero.Health})
		}
	}
	slices.SortStableFunc(list, func(a, b receiver) int { return cmp.Compare(a.health, b.health) })
	return list
}

// friendButtons offer a skill to the weakest friends, and lead to the rest. A skill
// from another page is offered only to the fallen, since the card sends people
// here to raise them.
func (v View) friendButtons(sc *game.Scene, h *game.Hero, skill *game.Skill, friends []*game.Hero, onPage bool) []Button {
	list := receivers(sc, h, skill, friends)
	if !onPage {
		list = slices.DeleteFunc(list, func(r receiver) bool { return r.health > 0 })
	}
	var buttons []Button
	for _, r := range first(list, friendsShown) {
		buttons = append(buttons, v.friendButton(sc, h, skill, r))
	}
	if len(list) > friendsShown {
		buttons = append(buttons, button(v.Plain("friends.others", v.content("Skill", skill.Name)), friendPages(h, skill)(0)))
	}
	return buttons
}

func (v View) friendButton(sc *game.Scene, h *game.Hero, skill *game.Skill, r receiver) Button {
	key := "friends.standing"
	if r.health == 0 {
		key = "friends.fallen"
	}
	label := v.Plain(either(v, key, "friends.short"), v.content("Skill", skill.Name), v.person(r.Name), percentLeft(r.health))
	return castButton(label, sc, h, skill, r.User)
}

func friendPages(h *game.Hero, skill *game.Skill) func(int64) chat.ButtonData {
	return func(page int64) chat.ButtonData {
		return chat.ButtonData{Verb: chat.ShowFriends, OnlyFor: chat.UserID(h.User), Object: int64(codeOf(skill.ID)), Detail: page}
	}
}

// openFriends offers one page of all the friends whom a skill would help.
func (v View) openFriends(who Visitor, at Place) (*Page, error) {
	p, sc, h := v.page(), who.Scene(), who.Hero()
	skill := SkillOf(sc.Catalogue, at.Object)
	if skill == nil {
		return nil, game.UnknownSkill
	}
	friends, err := who.Friends()
	shown, _, turns := paginate(v, receivers(sc, h, skill, friends), friendsPage, int(at.Detail), friendPages(h, skill))
	p.add(v.Say("skills.title", v.person(h.Name)), v.points(&sc.Catalogue.Settings, h))
	p.gap()
	p.add(v.Say("friends.question", v.content("Skill", skill.Name), locales.Rich("Cost", v.cost(skill))), when(len(shown) == 0, v.Say("skills.nobody")))
	for _, r := range shown {
		p.buttons(1, v.friendButton(sc, h, skill, r))
	}
	p.buttons(3, turns...)
	p.buttons(1, link(v.Plain("friends.back"), chat.ShowSkills, h.User, int64(skillsPageOf(sc.Catalogue, h, skill))))
	return p, err
}
