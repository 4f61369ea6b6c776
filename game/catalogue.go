package game

import (
	"math"
	"slices"
	"sync"

	"slovoboy/game/award"
	"slovoboy/game/camp"
	"slovoboy/game/formula"
	"slovoboy/game/lang"
	"slovoboy/game/perk"
	"slovoboy/game/road"
	"slovoboy/game/story"
)

// Content is everything an operator can edit, already checked.
type Content struct {
	Bases    []Base
	Affixes  []Affix
	Enemies  []Enemy
	Skills   []Skill
	Statuses []Status
	// Acts are in the order in which they are played.
	Acts     []Act
	Perks    []perk.Perk
	Callings []Calling
	Quirks   []Quirk
	Bosses   []BossRow
	Uniques  []Unique
	Settings Settings

	MonsterTypes []MonsterType
	Packs        []Pack

	Buildings  []camp.Building
	RoadEvents []road.Event
	Awards     []award.Award
	// Seasons follow each other in this order, and then begin again.
	Seasons      []Season
	CompanyWords CompanyWords
	ShadeWords   []ShadeWord
	Lines        []story.Line

	// Languages are those that all of this can be read in.
	Languages *lang.Set `json:"-"`

	Past Past
}

// Catalogue is content indexed for play. Nothing may change it once it is
// built, so any number of goroutines can share it.
type Catalogue struct {
	Content

	bases    map[string]*Base
	affixes  map[string]*Affix
	enemies  map[string]*Enemy
	skills   map[string]*Skill
	statuses map[string]*Status
	quirks   map[string]*Quirk
	uniques  map[string]*Unique
	callings [KindCount]*Calling
	bosses   map[string]*BossRow
	// weekly are the slugs of the bosses that take turns by the week.
	weekly []string

	monsterTypes map[string]*MonsterType
	// openPacks are in play, and views are the same content with other packs open.
	openPacks packSet
	views     *packViews

	lines       func() story.Lines
	perks       perk.Index
	commonPerks []perk.ID
	// campPerks holds for each building its perk at each level, from 0.
	campPerks [][]perk.ID

	baseStat [MaxLevel + 1]float64
	xp       [MaxLevel + 1]int64
	tiers    [MaxLevel + 1]*tier
	typical  [MaxLevel + 1]sheet
	// pools are by the key of a base.
	pools map[string]*pool
	// typeShare and weakShare are the parts of the monsters with each type and weakness.
	typeShare map[string]float64
	weakShare [KindCount]float64
}

// NewCatalogue indexes content that has passed the content check: in
// particular, every level has a monster and something to sell. The catalogue
// keeps the content's slices, so clone one before changing it for another.
func NewCatalogue(content Content) *Catalogue {
	c := &Catalogue{
		Content:   content,
		bases:     index(content.Bases, func(b *Base) string { return b.Key }),
		affixes:   index(content.Affixes, func(a *Affix) string { return a.Key }),
		enemies:   index(content.Enemies, func(e *Enemy) string { return e.Type }),
		skills:    index(content.Skills, func(s *Skill) string { return s.ID }),
		statuses:  index(content.Statuses, func(s *Status) string { return s.ID }),
		quirks:    index(content.Quirks, func(q *Quirk) string { return q.Key }),
		bosses:    index(content.Bosses, func(b *BossRow) string { return b.Enemy }),
		uniques:   index(content.Uniques, func(u *Unique) string { return u.Key }),
		perks:     perk.NewIndex(content.Perks),
		typeShare: map[string]float64{},

		monsterTypes: index(content.MonsterTypes, func(t *MonsterType) string { return t.Key }),
		views:        new(packViews),
	}
	s := &c.Settings
	var env formula.Env
	for level := 1; level <= MaxLevel; level++ {
		env.A[formula.Level] = float64(level)
		c.baseStat[level] = max(1, s.HeroStat.Value(&env))
		c.xp[level] = int64(math.Round(s.LevelHits*math.Pow(float64(level-1), s.LevelExponent))) * s.XPPerHit
	}
	c.indexPast()
	c.listWeeklyBosses()
	c.measureShares()
	c.stackCampPerks()
	for i := range c.Callings {
		c.callings[c.Callings[i].Kind] = &c.Callings[i]
	}
	c.openPacks = c.packsOpenOn(0)
	c.gatherRows()
	c.measureTypicalMonsters()
	return c
}

// gatherRows works out all that depends on which packs are open.
func (c *Catalogue) gatherRows() {
	c.commonPerks, c.tiers, c.pools = nil, [MaxLevel + 1]*tier{}, map[string]*pool{}
	for i := range c.Perks {
		if p := &c.Perks[i]; p.Everyone && c.InPlay(p.Pack) {
			c.commonPerks = append(c.commonPerks, perk.IDOf(p.Key))
		}
	}
	c.stockTiers()
	c.lines = sync.OnceValue(c.indexLines) // The simulator makes many catalogues that tell none.
}

// measureShares leaves out the monsters of packs and the weekly bosses, which only visit.
func (c *Catalogue) measureShares() {
	residents := slices.DeleteFunc(slices.Clone(c.Enemies), func(e Enemy) bool { return e.Pack != "" || c.isWeekly(&e) })
	for i := range residents {
		c.typeShare[residents[i].MonsterType] += 1 / float64(len(residents))
		if kind := residents[i].Weakness; kind != nil {
			c.weakShare[*kind] += 1 / float64(len(residents))
		}
	}
}

// Base returns the row with that key, or nil.
func (c *Catalogue) Base(key string) *Base { return c.bases[key] }

// Enemy returns the row with that slug, or nil.
func (c *Catalogue) Enemy(slug string) *Enemy { return c.enemies[slug] }

// Skill returns the skill with that id, or nil.
func (c *Catalogue) Skill(id string) *Skill { return c.skills[id] }

// Status returns the status with that id, or nil.
func (c *Catalogue) Status(id string) *Status { return c.statuses[id] }

// StatusName returns a status's name, also after content has dropped it. It is empty
// if that is not remembered.
func (c *Catalogue) StatusName(id string) Text {
	if status := c.statuses[id]; status != nil {
		return status.Name
	}
	return c.Past.DeletedName(StatusTable, id)
}

// XPFor returns the lifetime experience at which a level is reached.
func (c *Catalogue) XPFor(level int) int64 { return c.xp[min(level, MaxLevel)] }

func index[T any](rows []T, key func(*T) string) map[string]*T {
	byKey := make(map[string]*T, len(rows))
	for i := range rows {
		byKey[key(&rows[i])] = &rows[i]
	}
	return byKey
}

// rowWith returns the first row of a short table that matches, or nil.
func rowWith[T any](rows []T, matches func(*T) bool) *T {
	for i := range rows {
		if matches(&rows[i]) {
			return &rows[i]
		}
	}
	return nil
}
