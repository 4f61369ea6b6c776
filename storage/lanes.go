package storage

import (
	"slovoboy/game"
)

// Lane is one of the outbox's two queues.
type Lane int

// The lanes.
const (
	// Urgent holds replies, reports and cards to be posted anew.
	Urgent Lane = iota
	// CardEdits holds the rest.
	CardEdits
)

// laneTests repeat the conditions of the outbox's partial indexes word for word,
// because SQLite uses such an index only then.
var laneTests = [...]string{
	Urgent:    `o.parked = 0 AND (o.class <> 1 OR o.anew = 1)`,
	CardEdits: `o.parked = 0 AND o.class = 1 AND o.anew = 0`,
}

// These test the outbox row o at the time $1.
const (
	isSilenced = `EXISTS (SELECT 1 FROM silences AS q WHERE q.chat_id = o.chat_id AND q.ends_at > $1)`
	isDue      = `o.due_at <= $1 AND NOT ` + isSilenced
)

// askedBit is 1 if a person waits for the outbox row o, and otherwise 0.
const askedBit = `CASE WHEN o.class = 0 AND o.unprompted = 0 OR o.reply_to <> 0 THEN 1 ELSE 0 END`

// WaitingChat is a chat that has an entry to be sent.
type WaitingChat struct {
	Chat game.ChatID
	// Asked says that a person waits for one of its urgent entries: a reply, or
	// anything with a ReplyTo.
	Asked bool
}
