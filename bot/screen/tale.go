package screen

import (
	"cmp"

	"slovoboy/game"
	"slovoboy/game/story"
	"slovoboy/locales"
	"slovoboy/locales/rich"
)

// tale words a line. Names has the people whom the tale keeps no name for. It is
// empty if there is no line, or if that names someone who is gone.
func (v View) tale(c *game.Catalogue, tale story.Tale, names Names) rich.Text {
	name := func(person *story.Person) string {
		name := cmp.Or(when(person.Name != "", v.PersonName(person.Name)), names[game.UserID(person.User)])
		person.User = when(name != "", person.User)
		return name
	}
	hero, friend := name(&tale.Hero), name(&tale.Friend)
	line := c.Line(tale)
	if line == nil {
		return nil
	}
	return rich.Plain(story.Fill(v.Pick(line.Text), hero, friend, v.monsterCalled(c, tale.Monster), v.Figure(tale.Number), ""))
}

// speech shows what a monster says, if it says anything.
func (v View) speech(c *game.Catalogue, tale story.Tale) rich.Text {
	line := v.tale(c, tale, nil)
	return when(line != nil, v.Say("quote", locales.Rich("Line", line)))
}

// welcome greets a chat that is back from a long silence.
func (v View) welcome(c *game.Catalogue, passing *game.Passing) rich.Text {
	joke := v.tale(c, story.Tale{Line: passing.Welcome, Number: passing.SilentDays}, nil)
	return when(passing.SilentDays > 0, spaced(v.Say("aside.welcome"), joke))
}

// asides greet the newcomers, and tell of new talents, in full with what each does.
func (v View) asides(c *game.Catalogue, passing *game.Passing, inFull bool) []rich.Text {
	var names []rich.Text
	for _, newcomer := range passing.Newcomers {
		names = append(names, rich.Plain(v.PersonName(newcomer.Name)))
	}
	greeting := v.Say("aside.newcomers", locales.Rich("Names", spaced(listed(names...), v.more(passing.MoreNewcomers))))
	all := lines(when(names != nil, spaced(greeting, v.tale(c, story.Tale{Line: passing.Hello}, nil))))
	for _, news := range passing.Talents {
		if talent := c.Perk(news.Talent); talent != nil {
			all = append(all, spaced(v.Say("aside.talent", v.person(news.Hero.Name), v.content("Talent", talent.Name)),
				when(inFull, rich.Plain(talent.Described(v.Language())))))
		}
	}
	return all
}

// passing adds a paragraph with all that a post says in passing.
func (p *Page) passing(c *game.Catalogue, passing *game.Passing) {
	p.gap()
	p.add(p.view.welcome(c, passing))
	p.add(p.view.asides(c, passing, true)...)
}
