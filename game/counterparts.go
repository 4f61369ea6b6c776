package game

import (
	"slovoboy/game/award"
	"slovoboy/game/formula"
)

// Each kind and stat has a counterpart in another enumeration. The tables' lengths
// come from their entries, so a new kind or stat does not compile until it has one.
var (
	kindTitles [KindCount]Title = [...]Title{Storyteller, Linker, Stickerer, Photographer, Speaker} //nolint:revive // The type is the check.

	kindFacts [KindCount]formula.Fact = [...]formula.Fact{
		formula.IsText, formula.IsLink, formula.IsSticker, formula.IsPhoto, formula.IsAudio,
	}

	kindMeasures [KindCount]award.Measure = [...]award.Measure{award.Text, award.Link, award.Sticker, award.Photo, award.Audio}

	statVars [StatCount]formula.Var = [...]formula.Var{
		formula.Strength, formula.Agility, formula.Intelligence, formula.Endurance, formula.Charm, formula.Luck,
	}
)

// Var returns the name by which formulas and statuses know the stat.
func (s Stat) Var() formula.Var { return statVars[s] }
