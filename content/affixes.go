package content

import (
	"cmp"
	"slices"
	"strings"

	"slovoboy/game"
	"slovoboy/game/lang"
	"slovoboy/locales/russian"
)

const (
	mostAffixValue = 10_000
	// widestSuffix is the most that a suffix's roll should change an item's level by.
	widestSuffix = 2
)

var (
	affixKinds = []string{"affix", "prefix", "suffix"}
	fitNames   = append([]string{"any", "weapon"}, slotTypes...)
	// formColumns hold a prefix's name in each gender.
	formColumns = [game.GenderCount]string{"name_ru", "name_f", "name_n", "name_pl"}
)

func (c *checker) readAffixes() {
	var ranges []vote[span]
	var deltaBases []vote[int]
	c.each(affixesSchema, func(r *cursor) {
		affix := r.affix()
		c.content.Affixes = append(c.content.Affixes, affix)
		if r.errors == 0 && !affix.Suffix && affix.Bonus.Family == game.StatBonus {
			ranges = append(ranges, vote[span]{r, affix.Tier, span{affix.ValueMin, affix.ValueMax}})
			deltaBases = append(deltaBases, vote[int]{r, affix.Tier, affix.DeltaMin})
		}
	})
	dissenters(ranges, func(v vote[span], usual span) {
		v.row.fail("value_min", "the range is %v, but the stats of tier %d roll %v; give all six stats of a tier one range", v.value, v.tier, usual)
	})
	dissenters(deltaBases, func(v vote[int], usual int) {
		if v.row.errors == 0 {
			v.row.fail("level_delta_min", "it is %d, but %d for the other stats of tier %d; give all six the same", v.value, usual, v.tier)
		}
	})
}

func (r *cursor) affix() game.Affix {
	kind := r.choice("kind", "kind", r.cell("kind"), affixKinds)
	affix := game.Affix{
		Key:      r.key(),
		Name:     r.name(),
		Suffix:   kind >= 0 && affixKinds[kind] == "suffix",
		Bonus:    r.bonus(),
		Tier:     int(r.number("tier", 1, game.MaxLevel)),
		MinLevel: int(r.numberOr("min_level", 1, 0, game.MaxLevel)),
		Fit:      r.fit(),
		Weight:   r.number("weight", 0, 1e6),
		Pack:     r.pack(),
	}
	value, valueOK := r.span("value_min", "value_max", 0, mostAffixValue)
	delta, deltaOK := r.span("level_delta_min", "level_delta_max", 0, mostAffixValue)
	affix.ValueMin, affix.ValueMax, affix.DeltaMin, affix.DeltaMax = value.min, value.max, delta.min, delta.max
	switch {
	case kind < 0 || !valueOK || !deltaOK:
	case affix.Suffix && delta.width() > widestSuffix:
		r.warn("level_delta_max", "one roll may add %d levels more than another; keep it within %d of level_delta_min", delta.width(), widestSuffix)
	case !affix.Suffix && delta.width() != value.width():
		r.fail("level_delta_max", "a prefix adds a level for each point above value_min, so the range %v needs %d here, not %d; correct either",
			value, delta.min+value.width(), delta.max)
	}
	r.readForms(&affix)
	r.offerAffix(&affix)
	return affix
}

// offerAffix shows a translator the Russian as a language's file would have it.
func (r *cursor) offerAffix(affix *game.Affix) {
	shown := affix.Name.In(lang.Russian)
	switch {
	case affix.Suffix:
		r.offerAs(lang.ItemAffix, shown, affix.Name)
		return
	case affix.Noun:
		shown = lang.Items.Noun + "-" + strings.ToLower(shown)
	default:
		for _, form := range affix.Forms[game.Feminine:] {
			shown += "|" + form.In(lang.Russian)
		}
	}
	r.offerAs(lang.ItemAffix, shown, append([]game.Text{affix.Name}, affix.Forms[game.Feminine:]...)...)
}

func (r *cursor) bonus() game.Bonus {
	name := strings.ToLower(r.cell("stat"))
	bonus, ok := game.ParseBonus(name)
	switch {
	case !ok:
		r.fail("stat", "%s", unknown("stat", name, bonusNames()))
	case bonus.Family == game.SlayerBonus && r.monsterTypes.lacks(bonus.MonsterType):
		r.fail("stat", "neither monster_types nor any enemy has this type: %s", r.monsterTypes.unknown("monster type", bonus.MonsterType))
	}
	return bonus
}

func bonusNames() []string {
	names := slices.Clone(statNames)
	for kind := range game.KindCount {
		names = append(names, game.Bonus{Family: game.MediaBonus, Kind: kind}.String())
	}
	for _, monsterType := range usualMonsterTypes {
		names = append(names, game.Bonus{Family: game.SlayerBonus, MonsterType: monsterType}.String())
	}
	return names
}

func (r *cursor) fit() game.Fit {
	named := map[string]bool{}
	for _, word := range split(r.cell("applies_to"), listSeparators) {
		i := r.choice("applies_to", "slot", word, fitNames)
		if i < 0 {
			break
		}
		named[fitNames[i]] = true
	}
	var fit game.Fit
	for slot := range game.SlotCount {
		fit.Slots[slot] = len(named) == 0 || named["any"] || named[slot.String()]
	}
	if !fit.Slots[game.Weapon] && (named[oneHanded] || named[twoHanded]) {
		fit.Slots[game.Weapon], fit.NotOneHanded, fit.NotTwoHanded = true, !named[oneHanded], !named[twoHanded]
	}
	return fit
}

// readForms gives a prefix its four forms: those of the columns, else a guess.
func (r *cursor) readForms(affix *game.Affix) {
	name := affix.Name.In(lang.Russian)
	given := [game.GenderCount]string{name}
	var missing []string
	for gender := game.Feminine; gender < game.GenderCount; gender++ {
		column := formColumns[gender]
		if given[gender] = r.prose(column, r.cell(column), longestName); given[gender] == "" {
			missing = append(missing, column)
		}
	}
	noun := r.numberOr("noun", 0, 0, 1) == 1
	if affix.Suffix || r.errors > 0 {
		return
	}
	if r.cell("noun") == "" {
		noun = given == [game.GenderCount]string{name} && !russian.IsAdjective(name)
		if noun && !russian.IsKnownNoun(name) {
			r.warn("noun", "%s does not look like a Russian adjective, so it is a guess that it is a noun, as in «Меч-твердыня»; "+
				"set noun to 1, or fill in %s", quote(name), strings.Join(missing, ", "))
		}
	}
	guess, sure := [game.GenderCount]string{name, name, name, name}, true
	if !noun {
		guess, sure = russian.Inflect(name)
	}
	affix.Noun = noun
	for gender, form := range given {
		guess[gender] = cmp.Or(form, guess[gender])
		affix.Forms[gender] = affix.Name.With(lang.Russian, guess[gender])
	}
	strange := func(form string) bool { return !strings.EqualFold(clip(form, 3), clip(name, 3)) }
	if i := slices.IndexFunc(given[:], func(form string) bool { return form != "" && strange(form) }); i >= 0 {
		r.warn("name_ru", "%s and its form %s seem to be different words; after renaming a prefix, retype or empty its other forms",
			quote(name), quote(given[i]))
	}
	if !sure && len(missing) > 0 {
		r.warn(missing[0], "spelling does not show how %s agrees, so «%s» is a guess; fill in %s, or set noun to 1",
			quote(name), strings.Join(guess[game.Feminine:], ", "), strings.Join(missing, ", "))
	}
}
