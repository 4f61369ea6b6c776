package screen

import (
	"slices"

	"slovoboy/bot/chat"
	"slovoboy/bot/internal/picture"
	"slovoboy/game"
	"slovoboy/game/perk"
	"slovoboy/locales"
	"slovoboy/locales/rich"
)

// showMonster opens an entry of the bestiary. Its object is the monster's code.
const showMonster chat.Verb = "monster"

// bestiaryPage is how many monsters a page in the chat has, each with its button.
const bestiaryPage = 10

func monsterCode(e *game.Enemy) int64 { return int64(perk.IDOf(e.Type)) }

// monstersMet returns the bosses that the chat has met and then the other monsters, in the content's order.
func monstersMet(sc *game.Scene) []*game.Enemy {
	var bosses, others []*game.Enemy
	for i := range sc.Catalogue.Enemies {
		switch e := &sc.Catalogue.Enemies[i]; {
		case sc.Chat.Bestiary.Find(e.Type) == nil:
		case sc.Catalogue.IsBoss(e):
			bosses = append(bosses, e)
		default:
			others = append(others, e)
		}
	}
	return append(bosses, others...)
}

// bestiary shows one page of the monsters that the chat has met.
func (p *Page) bestiary(sc *game.Scene, number int) {
	v, c, met := p.view, sc.Catalogue, monstersMet(sc)
	shown, _, turns := paginate(v, met, either(v, bestiaryPage, whole), number, bookPages(bestiaryPart))
	p.addAs("note", v.Say("book.bestiary", locales.Number("Met", len(met)), locales.Number("All", len(c.Enemies))))
	for i, e := range shown {
		if i == 0 || c.IsBoss(e) != c.IsBoss(shown[i-1]) {
			heading := v.Say("book.monsters")
			if c.IsBoss(e) {
				heading = v.Say("book.bosses")
			}
			p.card("gallery").Title = heading.String()
			p.inChat().add(heading.As(rich.Bold))
		}
		p.put(v.bestiaryRow(sc, e))
	}
	var entries []Button
	for _, e := range shown {
		entries = append(entries, v.entryButton(e))
	}
	p.inChat().buttons(2, entries...)
	p.buttons(3, turns...)
}

func (v View) entryButton(e *game.Enemy) Button {
	return link(v.Pick(e.Name), showMonster, 0, monsterCode(e))
}

func (v View) bestiaryRow(sc *game.Scene, e *game.Enemy) Row {
	met := sc.Chat.Bestiary.Find(e.Type)
	name, icon := v.text(e.Name).As(rich.Bold), v.typeIcon(e.MonsterType)
	score := v.Say("app.score", locales.Number("Won", met.Won), locales.Number("Lost", met.Lost))
	var fears rich.Text
	if e.Weakness != nil {
		fears = v.Say("book.fears." + e.Weakness.String())
	}
	inChat := lines(dotted(marked(icon, name), v.typeName(e.MonsterType), fears, score))
	inApp := lines(name, marked(icon, v.typeName(e.MonsterType)), fears, score)
	return Row{Picture: picture.Monster(e), Lines: either(v, inChat, inApp), Tap: new(v.entryButton(e))}
}

// openMonster shows all that the chat knows of a monster, or the bestiary if it has met no such one.
func (v View) openMonster(who Visitor, at Place) (*Page, error) {
	sc, list := who.Scene(), Place{Verb: chat.ShowBook, Object: bestiaryPart}
	c, met := sc.Catalogue, monstersMet(sc)
	i := slices.IndexFunc(met, func(e *game.Enemy) bool { return monsterCode(e) == at.Object })
	if i < 0 {
		return v.openBook(who, list)
	}
	p, e, rank := v.page(), met[i], game.Ordinary
	if c.IsBoss(e) {
		rank = game.Boss
	}
	p.card("specimen")
	p.put(Row{Picture: picture.Monster(e), Lines: lines(v.monsterLine(e, rank))})
	p.addAs("trait", when(e.Weakness == nil, v.Say("book.fearless")))
	p.addAs("trait", v.traits(c, e, when(rank == game.Boss, c.OwnQuirks(e)))...)
	p.add(v.monsterSkills(c, e))
	p.add(when(rank != game.Boss, v.Say("book.levels", locales.Number("From", e.MinLevel), locales.Number("To", e.MaxLevel))))
	score := sc.Chat.Bestiary.Find(e.Type)
	p.add(v.Say("book.score", locales.Number("Won", score.Won), locales.Number("Lost", score.Lost)))
	p.inChat().buttons(1, button(v.Plain("book.to_bestiary"), bookPages(bestiaryPart)(int64(i/bestiaryPage))))
	p.Above = list
	return p, nil
}

func (v View) monsterSkills(c *game.Catalogue, e *game.Enemy) rich.Text {
	var names []rich.Text
	for _, id := range e.Abilities {
		if skill := c.Skill(id); skill != nil {
			names = append(names, v.text(skill.Name))
		}
	}
	return when(names != nil, v.Say("book.skills", locales.Rich("Skills", listed(names...))))
}
