package screen

import (
	"slovoboy/bot/chat"
	"slovoboy/game"
)

// bagPart is one of the bag's lists in the chat: its front, a slot's items, or the uniques.
// The Mini App has them all on one screen.
type bagPart int64

const (
	bagFront   bagPart = 0
	uniquePart         = bagPart(game.SlotCount) + 1
)

func slotPart(slot game.Slot) bagPart { return bagPart(slot) + 1 }

// bagPlace holds, from its lowest bits up, a part of the bag and a page of it.
type bagPlace int64

const partBits, pageBits, itemBits = 4, 16, 40

func (part bagPart) page(number int64) bagPlace {
	return bagPlace(min(max(number, 0), 1<<pageBits-1)<<partBits | int64(min(max(part, 0), 1<<partBits-1)))
}

func (at bagPlace) part() bagPart { return bagPart(at & (1<<partBits - 1)) }
func (at bagPlace) page() int64   { return int64(at >> partBits) }

func (at bagPlace) place() Place {
	return Place{Verb: chat.ShowBag, Object: at.page(), Detail: int64(at.part())}
}

func (at bagPlace) link(label string, owner game.UserID) Button {
	b := link(label, chat.ShowBag, owner, at.page())
	b.press.Detail = int64(at.part())
	return b
}

// itemRef holds an item's id and, above it, the place in the bag that it was opened from.
// A post has no memory but its buttons, so each button about the item passes that on.
// A bare id is an item opened from the front.
type itemRef int64

func (at bagPlace) ref(it *game.Item) itemRef { return itemRef(at)<<itemBits | itemRef(it.ID) }

func (r itemRef) id() game.ItemID { return game.ItemID(r & (1<<itemBits - 1)) }
func (r itemRef) from() bagPlace  { return bagPlace(r >> itemBits) }
