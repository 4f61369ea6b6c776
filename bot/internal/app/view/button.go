package view

import (
	"encoding/json"
	"strconv"

	"slovoboy/game"
)

// Call names an action. It is the last part of the path that its [Order] is posted to.
type Call string

// The calls.
const (
	Buy         Call = "buy"
	Restock     Call = "restock"
	Wear        Call = "wear"
	TakeOff     Call = "take_off"
	Sell        Call = "sell"
	SellLot     Call = "sell_lot"
	Sharpen     Call = "sharpen"
	Reforge     Call = "reforge"
	Cast        Call = "cast"
	TakeCalling Call = "calling"
	TakeTalent  Call = "talent"
	TakeTitle   Call = "title"
	Give        Call = "give"
	VoteRoad    Call = "vote_road"
	VoteProject Call = "vote_project"
	VotePrey    Call = "vote_prey"
	MarkSeen    Call = "seen"
)

// Order is the body of a call. Each call reads the fields that it needs.
type Order struct {
	// Revision is the inventory's, the cast's or the ballot's round, as the player saw it.
	Revision int64       `json:"revision"`
	Offer    game.ItemID `json:"offer,omitempty"`
	Item     game.ItemID `json:"item,omitempty"`
	// Price is what the player saw. Zero accepts the present one.
	Price game.Gold `json:"price,omitempty"`
	// Key names a skill, a calling, a title, a building, a type of monster or an affix's new sort.
	Key string `json:"key,omitempty"`
	// Number is an affix's place, a lot's code, a talent's id or a choice on the road.
	Number int64       `json:"number,omitempty"`
	Friend game.UserID `json:"friend,omitempty"`
}

// Button is something that the player can do.
type Button struct {
	Label string `json:"label"`
	Call  Call   `json:"call"`
	// Body is an [Order] as JSON text, which the page posts as it is. JavaScript
	// would round the larger revisions if it read them as numbers.
	Body string `json:"body"`
	// Question is asked first, about what cannot be undone.
	Question string `json:"question,omitempty"`
	// Chosen marks the player's present choice.
	Chosen bool `json:"chosen,omitempty"`
	// Locked says that the rules would refuse. It can still be pressed, to hear why.
	Locked bool `json:"locked,omitempty"`
}

func button(label string, call Call, order Order) Button {
	body, _ := json.Marshal(order) // An Order has only numbers and a string.
	return Button{Label: label, Call: call, Body: string(body)}
}

// inventoryButton returns a button that works once, on this inventory.
func inventoryButton(o *game.Owner, label string, call Call, order Order) Button {
	order.Revision = o.Inventory.Revision
	b := button(label, call, order)
	b.Locked = order.Price > o.Hero.Gold
	return b
}

// voteButton shows a choice with its votes.
func voteButton(label string, votes int, own bool, call Call, order Order) Button {
	b := button(label+when(votes > 0, " · "+strconv.Itoa(votes)), call, order)
	b.Chosen = own
	return b
}
