package game

import (
	"slovoboy/game/audience"
	"slovoboy/game/award"
	"slovoboy/game/perk"
	"slovoboy/game/talk"
)

// Hero is one person in one chat: all that a message needs. Their items are
// apart, in an [Inventory], which most messages never open.
type Hero struct {
	User  UserID
	Name  string
	Level int
	XP    int64
	Gold  Gold
	// Gear is the sum of the worn items. An [Owner] keeps it so.
	Gear Gear
	// Path may lag behind the hero's level or the content; see [Catalogue.PathOf].
	Path Path
	Talk talk.Speaker

	// Messages counts each kind, whether or not it hit.
	Messages [KindCount]int64
	// Damage is the sum of the Hits, before shields and overkill.
	Hits, Damage int64

	Stamina Stamina
	Share   Share
	// Charge is the hits saved up towards action points.
	Charge int
	// Casts is a revision, not a count: it starts at the time of the hero's birth
	// and rises with each skill used, so that a skill's button works once.
	Casts int64

	Today Workday
	// Rest is how many better-paid hits the hero had saved up as of Today. [Scene.RestedHits] adds the days since.
	Rest int
	// WeekXP was earned in the week that Week numbers.
	Week, WeekXP int64
	// Goals is the chat's count of goals met when the hero was last paid for one.
	Goals int64
	// TrophyAt is the chat's count of victories at which the hero gets a first
	// trophy: zero until their first hit, negative once they have it.
	TrophyAt int64
	Fortune  Fortune
	// Finds counts the items of each rarity that drops and chests gave.
	Finds [RarityCount]int

	Deeds [TitleCount]int
	// Titles are in the order earned.
	Titles []Title
	// ChosenTitle is nil unless the player has picked one; see [Catalogue.TitleOf].
	ChosenTitle         *Title
	DuelsWon, DuelsLost int

	// Activity counts the hero's week, for the newspaper's awards.
	Activity award.Activity
	Votes    Votes
	Gifts    Gifts
	// Bounty is a copy of the chat's counter of road rewards, as of the hero's last payment.
	Bounty Bounty

	// Attendance and Rhythm are for the operator's counts. No rule reads them.
	Attendance audience.Attendance
	Rhythm     audience.Rhythm

	Last LastMessage
	// LastPerks are those that acted in the turn of Last.Hit.
	LastPerks []perk.Fired
	Seen      Seen
}

// LastMessage is what became of a hero's latest message.
type LastMessage struct {
	// Refusal says why it did not hit, and is empty if it did.
	Refusal Refusal
	// Hit is the latest that landed, on the Monster so named, or nil.
	Hit     *Hit
	Monster Text
	// Taken is what the hero lost in that turn, health and shield together. Crushed
	// says that a heavy blow was part of it.
	Taken   int
	Crushed bool
	// XP and Gold are what it earned. Prize, for a daily goal or from the road, came on top.
	XP          int64
	Gold, Prize Gold
	Pay         Pay
}

// Seen is a hero as the player last looked at them.
type Seen struct {
	Level  int
	XP     int64
	Titles int
	// Item is the newest id there was.
	Item ItemID
}

// NewHero returns a hero of level 1 with the starter kit.
func (sc *Scene) NewHero(user UserID, name string) (*Hero, *Inventory) {
	hero := &Hero{User: user, Name: name, Level: 1, Gold: sc.Catalogue.Settings.StarterGold}
	hero.Goals, hero.Bounty = sc.Chat.GoalsMet, sc.Chat.Bounty
	// Counting from the hour of birth keeps the buttons of an earlier,
	// forgotten hero of the same person stale.
	hero.Casts = int64(sc.Now)
	inventory := &Inventory{Revision: int64(sc.Now)}
	owner := sc.Owner(hero, inventory)
	starter := owner.number(sc.Catalogue.starter())
	inventory.Worn[starter.Slot] = &starter
	owner.changed()
	hero.Seen = Seen{Level: 1, Item: inventory.LastID}
	return hero, inventory
}

// SetLevel puts a hero at the start of a level.
func (o *Owner) SetLevel(level int) {
	o.Hero.Level = min(max(level, 1), MaxLevel)
	o.Hero.XP = o.Catalogue.xp[o.Hero.Level]
	o.Inventory.OffersUntil = 0
	o.Catalogue.FollowUniques(o.Hero, o.Inventory)
	o.changed()
}

// levelUp raises the level as far as the experience reaches, and reports
// whether it rose. A change of content never takes a level away.
func (c *Catalogue) levelUp(h *Hero) bool {
	was := h.Level
	for h.Level < MaxLevel && h.XP >= c.xp[h.Level+1] {
		h.Level++
	}
	return h.Level > was
}

// PointsOf returns the action points that a hero holds.
func (s *Settings) PointsOf(h *Hero) int { return min(h.Charge/s.HitsPerPoint, s.Points) }

// Changes is what happened to a hero since the player last looked.
type Changes struct {
	// Levels and Stars are how many were gained.
	Levels, Stars int
	XP            int64
	Skills        []*Skill
	Titles        []Title
	// Found are the drops that the hero still has.
	Found []*Item
	Sold  Sale
}

// TakeChanges returns what is new, and marks it as seen.
func (o *Owner) TakeChanges() Changes {
	h := o.Hero
	changes := Changes{Levels: max(0, h.Level-h.Seen.Level), XP: max(0, h.XP-h.Seen.XP)}
	changes.Stars = max(0, o.Catalogue.StarsOf(h)-o.Catalogue.StarsOf(&Hero{Level: h.Seen.Level, XP: h.Seen.XP}))
	changes.Titles = h.Titles[min(h.Seen.Titles, len(h.Titles)):]
	for _, skill := range o.Catalogue.SkillsOf(h.Level, &h.Gear) {
		if skill.Level > h.Seen.Level {
			changes.Skills = append(changes.Skills, skill)
		}
	}
	for it := range o.Inventory.All() {
		if it.Found && it.ID > h.Seen.Item {
			changes.Found = append(changes.Found, it)
		}
	}
	changes.Sold, o.Inventory.Sold = o.Inventory.Sold, Sale{}
	h.Seen = Seen{h.Level, h.XP, len(h.Titles), o.Inventory.LastID}
	return changes
}
