package chat

import (
	"regexp"
	"strconv"
	"strings"
)

// Verb is what a button does. Buttons stay in chats for years, so a verb's
// spelling and meaning never change. It has at most eight lower-case letters.
type Verb string

// Verbs that only show a screen.
const (
	ShowHero    Verb = "hero"
	ShowShop    Verb = "shop"
	ShowBag     Verb = "bag"     // Object is the page, Detail the part of the bag.
	ShowItem    Verb = "item"    // Object is the item, here and below with the page that it was opened from.
	ShowSkills  Verb = "skills"  // Object is the page.
	ShowFriends Verb = "friends" // Object is a skill for a friend, Detail the page.
	ShowHelp    Verb = "help"    // Object is the page.
	ShowTop     Verb = "top"     // Object is 0 for the week, 1 for all time.
	ShowPath    Verb = "path"    // Object is 0 for the hero's own calling, else a kind plus one.
	ShowTitles  Verb = "titles"
	ShowForge   Verb = "anvil" // Object is the item, Detail 0 or an affix's place plus one.
	ShowCamp    Verb = "camp"
	ShowBook    Verb = "book" // Object is the part of the chronicle, Detail the page.
)

// Verbs that change something.
const (
	Buy       Verb = "buy"   // Object is the offer, Detail the price shown.
	Restock   Verb = "stock" // Detail is the price shown.
	Wear      Verb = "wear"  // Object is the item, as for TakeOff, Sell and Sharpen. Detail is 1 in the shop.
	TakeOff   Verb = "off"
	Sell      Verb = "sell"
	Sharpen   Verb = "sharp"  // Detail is the price shown.
	SellWorse Verb = "junk"   // It only asks, and SellLot answers.
	SellLot   Verb = "lot"    // Object is the lot's code.
	Cast      Verb = "cast"   // Object is the skill, Detail the friend.
	DuelMove  Verb = "duel"   // Object is the duel, Detail the skill.
	DuelQuit  Verb = "quit"   // Object is the duel. Detail is 1 if it only declines the offer.
	DuelYield Verb = "yield"  // Object is the duel, Detail 1 for yes.
	Forget    Verb = "forget" // Object is 1 for yes; Revision is when it was asked.
	Configure Verb = "set"    // Object is the setting, Detail its value.
	Tune      Verb = "tune"   // Object is the proposal.

	Reforge     Verb = "forge"  // Object is the item. Detail packs the affix, its new sort and the price.
	TakeCalling Verb = "call"   // Object is the kind.
	TakeTalent  Verb = "talent" // Object is the perk.
	TakeTitle   Verb = "title"  // Object is 0 to follow the hero's habits, else the title plus one.
	Give        Verb = "give"   // Object is the gold.
	VoteRoad    Verb = "road"   // Object is the choice, Revision the ballot's round.
	VoteProject Verb = "build"  // Object is the building's code, Revision the ballot's round.
	VotePrey    Verb = "prey"   // Object is the type's code, or 0 to take the vote back.
	DuelQuick   Verb = "quick"  // Object is the duel.
	Publish     Verb = "pub"    // Object is the upload, Detail 1 to publish it.
)

// ButtonData is a button's data. A client can send any data, so a handler must check
// every field: OnlyFor against the person who pressed, Object against what exists,
// and Revision against the current revision of the state that the button shows.
type ButtonData struct {
	Verb Verb
	// OnlyFor is zero for a button that anyone may press.
	OnlyFor                  UserID
	Object, Revision, Detail int64
}

// base is 36 so that a verb and four int64 fit in the 64 bytes that Telegram
// allows a button's data.
const base = 36

// Data returns the action as a button carries it.
func (a ButtonData) Data() string {
	data := []byte(a.Verb)
	for _, n := range [...]int64{int64(a.OnlyFor), a.Object, a.Revision, a.Detail} {
		data = strconv.AppendUint(append(data, ':'), uint64(n), base)
	}
	return string(data)
}

var wellSpelt = regexp.MustCompile(`^[a-z]{1,8}$`)

// ParseButtonData is the inverse of [ButtonData.Data]. It accepts nothing else, and no
// negative number.
func ParseButtonData(data string) (ButtonData, bool) {
	fields := strings.SplitN(data, ":", 6)
	if len(fields) != 5 || !wellSpelt.MatchString(fields[0]) {
		return ButtonData{}, false
	}
	var numbers [4]int64
	for i := range numbers {
		n, err := strconv.ParseUint(fields[i+1], base, 63)
		if err != nil {
			return ButtonData{}, false
		}
		numbers[i] = int64(n)
	}
	a := ButtonData{Verb(fields[0]), UserID(numbers[0]), numbers[1], numbers[2], numbers[3]}
	return a, a.Data() == data
}
