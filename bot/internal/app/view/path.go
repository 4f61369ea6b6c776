package view

import (
	"slices"

	"slovoboy/game"
	"slovoboy/locales"
)

// Path is the callings, talents and titles that a hero can choose from.
type Path struct {
	Header
	Note string `json:"note"`
	// Callings begin with the hero's own.
	Callings []Calling `json:"callings"`
	Titles   []Button  `json:"titles"`
	// Unearned says what each of the other titles takes.
	Unearned []string `json:"unearned"`
}

// Calling is a calling with its talents. Take is nil for the hero's own.
type Calling struct {
	Trait
	Picture string  `json:"picture"`
	Perk    string  `json:"perk"`
	Own     bool    `json:"own"`
	Steps   []Step  `json:"steps"`
	Take    *Button `json:"take"`
}

// Step is the talents of one level.
type Step struct {
	Name    string   `json:"name"`
	Talents []Talent `json:"talents"`
}

// Talent is a perk to choose. Take is nil while it is out of reach.
type Talent struct {
	Trait
	Worth string  `json:"worth"`
	Take  *Button `json:"take"`
}

// Path returns the hero's choices.
func (p Painter) Path(o *game.Owner) Path {
	c, own := o.Catalogue, o.Catalogue.PathOf(o.Hero)
	path := Path{Header: p.header()}
	if !own.Called {
		path.Note = p.words.Plain("path.not_yet", locales.Number("Level", game.CallingLevel))
	} else if !own.ChoseCalling {
		path.Note = p.words.Plain("path.by_habit")
	}
	for i := range c.Callings {
		if calling := p.calling(o, &c.Callings[i], own); calling.Own {
			path.Callings = slices.Insert(path.Callings, 0, calling)
		} else {
			path.Callings = append(path.Callings, calling)
		}
	}
	path.Titles, path.Unearned = p.titles(o)
	return path
}

func (p Painter) calling(o *game.Owner, row *game.Calling, own game.Path) Calling {
	c := o.Catalogue
	calling := Calling{
		Trait:   Trait{p.words.Pick(row.Name), p.words.Pick(row.Description)},
		Picture: heroPicture(c, game.Path{Called: true, Calling: row.Kind}, game.Outfit{}),
		Perk:    locales.Visible(p.phrases.Perk(c.Perk(row.Perk))), Own: own.Called && own.Calling == row.Kind,
	}
	if own.Called && !calling.Own {
		take := inventoryButton(o, p.words.Plain("app.take_calling"), TakeCalling, Order{Key: row.Kind.String()})
		take.Locked = o.CanChooseCalling(row.Kind) != nil
		if terms := locales.Visible(p.phrases.CallingChange(o, !take.Locked)); take.Locked {
			take.Label = terms
		} else {
			take.Question = terms
		}
		calling.Take = &take
	}
	for i, choices := range row.Talents {
		level := game.TalentLevel(i)
		step := Step{Name: when(o.Hero.Level < level, "🔒 ") + p.words.Plain("path.step", locales.Number("Level", level))}
		for _, id := range choices {
			talent := Talent{Trait: Trait{p.words.Pick(c.Perk(id).Name), c.Perk(id).Described(p.words.Language())}}
			if calling.Own {
				talent.Worth = p.words.Plain("app.worth", locales.Signed("Worth", c.WorthOf(o.Hero, id).Total(), 0))
			}
			if calling.Own && o.Hero.Level >= level {
				talent.Take = new(inventoryButton(o, talent.Name, TakeTalent, Order{Number: int64(id)}))
				talent.Take.Chosen = own.Talents[i] == id
			}
			step.Talents = append(step.Talents, talent)
		}
		if len(choices) > 0 {
			calling.Steps = append(calling.Steps, step)
		}
	}
	return calling
}

func (p Painter) titles(o *game.Owner) (earned []Button, unearned []string) {
	h := o.Hero
	offer := func(label, key string, chosen bool) {
		b := inventoryButton(o, label, TakeTitle, Order{Key: key})
		b.Chosen = chosen
		earned = append(earned, b)
	}
	for title := range game.TitleCount {
		name := p.words.Plain("title." + title.String())
		if slices.Contains(h.Titles, title) {
			offer(name, title.String(), h.ChosenTitle != nil && *h.ChosenTitle == title)
			continue
		}
		unearned = append(unearned, p.words.Plain("titles.locked", locales.Text("Title", name), locales.Markup("Deed", p.words.Say("deed."+title.String())),
			locales.Number("Done", h.Deeds[title]), locales.Number("Needed", o.Catalogue.Settings.TitleDeeds[title])))
	}
	if len(earned) > 0 {
		offer(p.words.Plain("titles.by_habit"), "", h.ChosenTitle == nil)
	}
	return earned, unearned
}
