package game

import (
	"math"
	"slices"

	"slovoboy/game/perk"
)

// CallingLevel is the level at which a hero gets a calling.
const CallingLevel = 5

// TalentCount is how many talents a hero has in the end.
const TalentCount = 3

// TalentLevel returns the level of a hero's first, second or third talent, counted from 0.
func TalentLevel(step int) int { return [TalentCount]int{10, 25, 40}[step] }

// Calling is a row of callings: what it means to favour one kind of message.
type Calling struct {
	Kind              Kind
	Name, Description Text
	Perk              perk.ID
	// Talents are the choices at each [TalentLevel].
	Talents [TalentCount][]perk.ID
}

// Calling returns the calling of a kind, or nil if content has none.
func (c *Catalogue) Calling(kind Kind) *Calling { return c.callings[kind] }

// Path is a hero's calling and talents. What the player has not chosen follows
// the hero's habits.
type Path struct {
	// Calling counts only if the hero is Called.
	Called  bool
	Calling Kind
	// Talents are zero above the hero's level.
	Talents [TalentCount]perk.ID

	ChoseCalling bool
	ChoseTalent  [TalentCount]bool
	// ChangeAt is when the player may choose another calling.
	ChangeAt Time
}

// PerksOf returns the perks of a path at a level: the calling's, then the talents.
// One that the hero does not have is zero.
func (c *Catalogue) PerksOf(path *Path, level int) (perks [1 + TalentCount]perk.ID) {
	calling := c.callings[path.Calling]
	if !path.Called || calling == nil || level < CallingLevel {
		return perks
	}
	perks[0] = calling.Perk
	for step, talent := range path.Talents {
		if level >= TalentLevel(step) && slices.Contains(calling.Talents[step], talent) {
			perks[1+step] = talent
		}
	}
	return perks
}

// PathOf returns a hero's path with all that is due at their level, so that a hero
// who has not hit since content or the release changed has it already. It changes nothing.
func (c *Catalogue) PathOf(h *Hero) Path { return c.completePath(h, false) }

// CallingOf returns the kind of a hero's calling, as [Catalogue.PathOf] would.
func (s *Settings) CallingOf(h *Hero) (kind Kind, called bool) {
	if h.Path.Called || h.Level < CallingLevel {
		return h.Path.Calling, h.Path.Called
	}
	return s.habitualKind(h), true
}

// completePath fills what is missing from a path. If reconsider is set, it also
// makes again the choices that the player has left to it.
func (c *Catalogue) completePath(h *Hero, reconsider bool) Path {
	path := h.Path
	if h.Level < CallingLevel {
		return path
	}
	if !path.Called || reconsider && !path.ChoseCalling {
		path.Calling, path.Called = c.Settings.habitualKind(h), true
	}
	calling := c.callings[path.Calling]
	if calling == nil {
		return path
	}
	for step, choices := range calling.Talents {
		held := slices.Contains(choices, path.Talents[step])
		if h.Level >= TalentLevel(step) && (!held || reconsider && !path.ChoseTalent[step]) {
			path.Talents[step], path.ChoseTalent[step] = c.suitedTalent(h, &path, step), false
		}
	}
	return path
}

// A default changes only for something clearly better, or it would flicker.
const (
	// kindLoyalty is in standard deviations, and talentLoyalty a factor of worth.
	kindLoyalty   = 3
	talentLoyalty = 1.2
)

// Over thousands of messages the smallest excess is many standard deviations. So a kind is
// a habit only at leastHabit of them, and at habitOverUsual times its usual share.
const leastHabit, habitOverUsual = 0.1, 1.5

// habitualKind returns the kind that a hero uses most, measured against the usual
// mix: the one whose count is most standard deviations above it. Someone who talks
// much like the usual mix gets the kind that they send most.
func (s *Settings) habitualKind(h *Hero) Kind {
	var scores [KindCount]float64
	total, commonest := 0.0, KindText
	for kind, n := range h.Messages {
		total += float64(n)
		if n > h.Messages[commonest] {
			commonest = Kind(kind)
		}
	}
	for kind, usual := range s.UsualMix {
		sent := float64(h.Messages[kind])
		scores[kind] = (sent - total*usual) / math.Sqrt(1+total*usual*(1-usual))
		if Kind(kind) != commonest && sent < total*max(leastHabit, usual*habitOverUsual) {
			scores[kind] = math.Inf(-1)
		}
	}
	scores[commonest] += kindLoyalty
	if h.Path.Called && !h.Path.ChoseCalling && h.Path.Calling != commonest {
		scores[h.Path.Calling] += kindLoyalty
	}
	return Kind(slices.Index(scores[:], slices.Max(scores[:])))
}

// suitedTalent returns the choice at one step of a path that is worth most to the hero.
func (c *Catalogue) suitedTalent(h *Hero, path *Path, step int) (best perk.ID) {
	appraiser, most := c.appraiser(h, path), math.Inf(-1)
	for _, talent := range c.callings[path.Calling].Talents[step] {
		worth := appraiser.worth(talent).Total()
		if talent == path.Talents[step] {
			worth *= talentLoyalty
		}
		if worth > most {
			best, most = talent, worth
		}
	}
	return best
}

// guide brings a hero's path up to date, and tells the chat of a new calling or talent.
func (sc *Scene) guide(h *Hero, reconsider bool) {
	was := h.Path
	h.Path = sc.Catalogue.completePath(h, reconsider)
	if h.Path.Called && (!was.Called || was.Calling != h.Path.Calling) {
		sc.Chat.report(News{Kind: CallingNews, User: h.User, Name: h.Name, Key: h.Path.Calling.String()})
	}
	sc.Chat.tellOfTalent(h, &was)
}

// CanChooseCalling returns the refusal that [Owner.ChooseCalling] would give, or nil.
func (o *Owner) CanChooseCalling(kind Kind) error {
	path := o.Catalogue.PathOf(o.Hero)
	switch {
	case kind >= KindCount || o.Catalogue.callings[kind] == nil:
		return UnknownChoice
	case !path.Called:
		return LevelTooLow
	case kind != path.Calling && o.Now < path.ChangeAt && o.Catalogue.callings[path.Calling] != nil:
		return TooSoon
	default:
		return nil
	}
}

// ChooseCalling makes a calling the player's own choice. Changing to another starts
// a wait before the next change, and brings the talents that suit the hero in it.
func (o *Owner) ChooseCalling(kind Kind) error {
	if err := o.CanChooseCalling(kind); err != nil {
		return err
	}
	c, h := o.Catalogue, o.Hero
	if h.Path = c.PathOf(h); kind != h.Path.Calling {
		h.Path = Path{Called: true, Calling: kind, ChangeAt: o.Now.Add(c.Settings.CallingChangeSeconds)}
	}
	h.Path.ChoseCalling = true
	h.Path = c.PathOf(h)
	o.changed()
	return nil
}

// ChooseTalent takes one of the calling's talents, in place of the other of its level.
func (o *Owner) ChooseTalent(talent perk.ID) error {
	path := o.Catalogue.PathOf(o.Hero)
	calling := o.Catalogue.callings[path.Calling]
	if !path.Called || calling == nil {
		return UnknownChoice
	}
	step := slices.IndexFunc(calling.Talents[:], func(choices []perk.ID) bool { return slices.Contains(choices, talent) })
	switch {
	case step < 0:
		return UnknownChoice
	case o.Hero.Level < TalentLevel(step):
		return LevelTooLow
	}
	path.Talents[step], path.ChoseTalent[step], path.ChoseCalling = talent, true, true
	o.Hero.Path = path
	o.changed()
	return nil
}
