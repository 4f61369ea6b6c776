package worth

import (
	"context"
	"math"
	"slices"

	"slovoboy/game"
	"slovoboy/game/balance/year"
	"slovoboy/game/perk"
)

// What a talent or a unique should be worth to a hero whom it suits, in percent, and
// the most that any other perk should.
const (
	LeastPercent     = 3
	MostPercent      = 15
	MostOtherPercent = 60
)

// listeningDays is how long the reference chats talk, to show their people's habits.
const listeningDays = 20

// Perk is what a perk is worth to each of the reference talkers.
type Perk struct {
	Perk *perk.Perk
	// Chosen is true for a talent or a unique's perk, which a hero picks among others.
	Chosen bool
	// Percents follow the talkers. A talent has them only for those of its calling.
	Percents []float64
	// Best is the one furthest from zero.
	Best               float64
	TooWeak, TooStrong bool
}

// referenceChats has people who favour each kind, both a little and a lot, and who
// write much or little: in a busy group, and in pairs.
func referenceChats() (chats [][]year.Person) {
	var group []year.Person
	for kind := range game.KindCount {
		mostly, partly := game.Mix{25, 2, 4, 3, 1}, game.Mix{55, 3, 10, 6, 3}
		mostly[kind] += 65
		partly[kind] += 23
		group = append(group, year.Person{PerDay: 50, Mix: mostly}, year.Person{PerDay: 10, Mix: partly})
		chats = append(chats, []year.Person{{PerDay: 40, Mix: mostly}, {PerDay: 15, Mix: partly}})
	}
	return append(chats, group)
}

// Perks appraises every perk by the habits that simulated talk gives, as the game itself
// does when it picks a talent. It fails only if ctx is done.
func Perks(ctx context.Context, c *game.Catalogue) ([]Perk, error) {
	var talkers []*game.Hero
	for _, cast := range referenceChats() {
		result, err := year.Play(ctx, c, year.Plan{Cast: cast, Days: listeningDays, Seed: 1})
		if err != nil {
			return nil, err
		}
		for i := range result.Heroes {
			h := result.Heroes[i].Hero
			h.Level = max(h.Level, game.CallingLevel)
			h.Path = c.PathOf(h)
			talkers = append(talkers, h)
		}
	}
	perks := make([]Perk, len(c.Perks))
	for i := range perks {
		perks[i] = appraisePerk(c, &c.Perks[i], talkers)
	}
	return perks, nil
}

func appraisePerk(c *game.Catalogue, p *perk.Perk, talkers []*game.Hero) Perk {
	id := perk.IDOf(p.Key)
	offers := func(calling game.Calling) bool { return slices.Contains(slices.Concat(calling.Talents[:]...), id) }
	isTalent := slices.ContainsFunc(c.Callings, offers)
	found := Perk{Perk: p, Chosen: isTalent || slices.ContainsFunc(c.Uniques, func(u game.Unique) bool { return u.Perk == id })}
	for _, h := range talkers {
		if calling := c.Calling(h.Path.Calling); isTalent && (calling == nil || !offers(*calling)) {
			continue
		}
		percent := c.WorthOf(h, id).Total()
		if found.Percents = append(found.Percents, percent); math.Abs(percent) > math.Abs(found.Best) {
			found.Best = percent
		}
	}
	found.TooWeak = found.Chosen && found.Best < LeastPercent
	found.TooStrong = found.Chosen && found.Best > MostPercent || found.Best > MostOtherPercent
	return found
}
