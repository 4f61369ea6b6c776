package view

import (
	"strings"

	"slovoboy/bot/chat"
	"slovoboy/game"
	"slovoboy/locales"
)

// Hero is a hero's sheet, and their shop.
type Hero struct {
	Header
	Shop
	Picture string `json:"picture"`
	Title   string `json:"title"`
	Calling string `json:"calling"`
	// XP is the way to the next level. At the highest it is empty.
	XP     Gauge    `json:"xp"`
	Combat string   `json:"combat"`
	Stats  []string `json:"stats"`
	Slots  []Slot   `json:"slots"`
	Notes  []string `json:"notes"`
	// News is what has happened since the player last pressed Seen.
	News []string `json:"news"`
	Seen Button   `json:"seen"`
	Why  []Term   `json:"why"`
}

// Slot is a place for an item, which is nil if nothing is worn there.
type Slot struct {
	Name string `json:"name"`
	Item *Item  `json:"item"`
}

// Term is a line of the last hit's breakdown. By is empty for a line of words alone.
type Term struct {
	By   string `json:"by"`
	Text string `json:"text"`
}

// Hero returns the hero's sheet. The shop must have been stocked.
func (p Painter) Hero(o *game.Owner, changes game.Changes) Hero {
	c, h := o.Catalogue, o.Hero
	fighter, path := &o.Preview(h).Hero, c.PathOf(h)
	sheet := Hero{
		Header: p.header(), Shop: p.shop(o), Picture: heroPicture(c, path, o.Inventory.Worn),
		Title: locales.Visible(p.phrases.Title(h)), Combat: locales.Visible(p.phrases.Combat(p.scene, h, fighter)),
		News: plain(strings.Split(p.phrases.Changes(changes), "\n")...), Seen: inventoryButton(o, p.words.Plain("app.seen"), MarkSeen, Order{}),
		Why: p.why(), Slots: p.slots(o),
		Notes: plain(
			p.phrases.Workday(p.scene, h), p.phrases.Rest(p.scene, h),
			when(o.PrizeDue(h) > 0, p.words.Say("hero.prize", locales.Number("Gold", o.PrizeDue(h)))),
			when(h.DuelsWon+h.DuelsLost > 0, p.words.Say("hero.duels", locales.Number("Won", h.DuelsWon), locales.Number("Lost", h.DuelsLost))),
		),
	}
	if calling := c.Calling(path.Calling); path.Called && calling != nil {
		sheet.Calling = p.words.Pick(calling.Name)
	}
	if h.Level < game.MaxLevel {
		floor := min(c.XPFor(h.Level), h.XP)
		sheet.XP = Gauge{int(h.XP - floor), int(c.XPFor(h.Level+1) - floor)}
	}
	for stat := range game.StatCount {
		sheet.Stats = append(sheet.Stats, p.words.Plain("stat."+stat.String(), locales.Decimal("Value", fighter.Stat(stat), 0)))
	}
	return sheet
}

func (p Painter) slots(o *game.Owner) (slots []Slot) {
	for place, it := range o.Inventory.Worn {
		slot := Slot{Name: p.words.Plain("slot." + game.Slot(place).String())}
		if it != nil {
			slot.Item = new(p.item(it))
		}
		slots = append(slots, slot)
	}
	return slots
}

// why splits the lines of /why, whose numbers are set as code, into two columns.
func (p Painter) why() (terms []Term) {
	for _, line := range p.phrases.Why(p.scene, p.hero) {
		by, text, isTerm := strings.Cut(line, "</code>")
		if !isTerm {
			by, text = "", line
		}
		terms = append(terms, Term{strings.TrimSpace(locales.Visible(by)), strings.TrimLeft(locales.Visible(text), " —")})
	}
	return terms
}

// Heroes is the list that opens from the bot's profile.
type Heroes struct {
	Language string   `json:"language"`
	Heroes   []Listed `json:"heroes"`
}

// Listed is one hero in that list.
type Listed struct {
	Header
	Picture string `json:"picture"`
	// Private marks the hero of the person's own chat with the bot.
	Private bool `json:"private"`
}

// Listed returns the hero's line in the list.
func (p Painter) Listed(o *game.Owner) Listed {
	picture := heroPicture(o.Catalogue, o.Catalogue.PathOf(o.Hero), o.Inventory.Worn)
	return Listed{Header: p.header(), Picture: picture, Private: chat.ID(p.chat).Private()}
}
