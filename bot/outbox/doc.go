// Package outbox makes the bot's calls to Telegram, within Telegram's limits. It
// decides when and whether a call is made, never what a post says.
//
// A transaction queues posts and edits, as outbox entries, with [storage.Tx.Queue].
// The one process that holds the lease sends them:
//
//	box := outbox.New(config)
//	defer box.Drain()
//	err := box.Run(ctx) // Call box.Wake after each commit that queued an entry.
//
// Run repeats three steps. It looks for chats with entries, reading a bounded
// number of rows (waiting.go). It chooses the chats that may be called now
// (schedule.go), by the limits of each chat (pace.go) and of all together
// (traffic.go). For each it starts an attempt, which takes the chat's next entry,
// makes the call (attempt.go, card.go) and records the outcome (refusal.go).
//
// Answers to presses and ephemeral posts cannot wait for that. Every process
// sends its own straight after the commit, with [Outbox.Answer] and [Outbox.Whisper].
package outbox
