package camp

import (
	"slovoboy/game/formula"
	"slovoboy/game/lang"
	"slovoboy/game/perk"
)

// MostLevels bounds the levels of one building.
const MostLevels = 50

// Service is what a building does outside a fight.
type Service uint8

// The services.
const (
	NoService Service = iota
	// ReforgeDiscount and ShopDiscount take a percentage off.
	ReforgeDiscount
	ShopDiscount
	// Prey is the percentage of monsters that are of the type that the group hunts.
	Prey
	// Rest is how many more unused hits of higher pay a hero keeps.
	Rest
	ServiceCount
)

var serviceNames = [ServiceCount]string{"", "reforge_discount", "shop_discount", "prey", "rest"}

func (s Service) String() string { return serviceNames[s] }

// Building is a row of buildings.
type Building struct {
	Key string
	// Description may hold "{value}", which stands for the value of the service.
	Name, Description lang.Text
	// Perk acts with its value multiplied by the building's level. It may be zero.
	Perk    perk.ID
	Service Service
	// ServiceValue is a formula of the building's level. It is nil with no service.
	ServiceValue *formula.Formula
	// Levels tell what each level adds, so there are as many levels as lines.
	Levels []lang.Text
}

// Serves returns the value of the building's service at a level.
func (b *Building) Serves(level int) int {
	if b.ServiceValue == nil || level == 0 {
		return 0
	}
	var env formula.Env
	env.A[formula.Level] = float64(level)
	return b.ServiceValue.Result(&env)
}

// DescriptionAt returns the description with the service's value at a level.
func (b *Building) DescriptionAt(level int, in *lang.Language) string {
	return perk.Fill(b.Description.In(in), b.Serves(max(level, 1)))
}

// Line returns what a level added, or nothing if the row has no such level.
func (b *Building) Line(level int) lang.Text {
	if level < 1 || level > len(b.Levels) {
		return lang.Text{}
	}
	return b.Levels[level-1]
}
