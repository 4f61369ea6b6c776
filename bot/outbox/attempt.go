package outbox

import (
	"context"
	"encoding/json"
	"hash/fnv"
	"time"

	"github.com/rs/zerolog"

	"slovoboy/bot/chat"
	"slovoboy/game"
	"slovoboy/storage"
)

const callTimeout = 30 * time.Second

// attempt takes one chat's next entry, makes at most one post or edit, and
// records what came of it. An entry that needs another call waits for another
// attempt, so that every call keeps to the limits.
type attempt struct {
	*Outbox
	chat   chat.ID
	lane   storage.Lane
	state  *chatState
	permit *permit

	// entry is nil if there was none that could go. More says that the chat has
	// other urgent entries due.
	entry *storage.Delivery
	more  bool

	called     bool
	refusal    *chat.APIError
	unrecorded record
}

// run makes the call within the context calls, and records it within records,
// which lasts a little longer at shutdown.
func (a *attempt) run(calls, records context.Context) {
	calls, cancel := context.WithTimeout(calls, databaseTimeout+callTimeout)
	defer cancel()
	outcome := a.send(calls)
	// A card that needed no call still cost a drawing and a commit, and counting
	// it bounds the load that cards put on the database.
	a.permit.leave(a.called || a.lane == storage.CardEdits)
	if outcome != nil && a.write(records, outcome) != nil {
		a.unrecorded = outcome
	}
}

// takeEntry sets entry to the one whose turn it is, if any.
func (a *attempt) takeEntry(ctx context.Context) (err error) {
	db, id := a.config.DB, game.ChatID(a.chat)
	if a.lane == storage.CardEdits {
		a.entry, err = db.NextDelivery(ctx, id, a.lane, time.Now())
		return err
	}
	turns, err := db.Turns(ctx, id, time.Now())
	if err != nil || len(turns) == 0 {
		return err
	}
	turn, allowed := a.state.nextTurn(time.Now(), turns)
	a.more = !allowed || turn.More || len(turns) > 1
	if allowed {
		a.entry, err = db.DeliveryIn(ctx, id, turn.Slot)
	}
	return err
}

// send returns what is to be recorded, or nil if the entry stays as it is.
func (a *attempt) send(ctx context.Context) record {
	if err := a.takeEntry(ctx); err != nil {
		a.state.retryAt = time.Now().Add(firstBackoff) // The next look logs the failure.
		return nil
	}
	if a.entry == nil {
		return nil
	}
	if a.state.workarounds.slot != a.entry.Slot {
		a.state.workarounds = workarounds{slot: a.entry.Slot}
	}
	if a.entry.Class == storage.Card {
		return a.sendCard(ctx)
	}
	if a.entry.Class == storage.Cleanup && a.entry.Message == 0 {
		return a.discard()
	}
	var post chat.Post
	if err := json.Unmarshal([]byte(a.entry.Post), &post); err != nil {
		a.log(zerolog.ErrorLevel).Err(err).Msg("dropped an outbox entry that cannot be read")
		return a.discard()
	}
	return a.deliver(ctx, post)
}

// digest tells two posts apart. It is never zero, which stands for unknown.
func digest(post chat.Post) int64 {
	hash := fnv.New64a()
	_ = json.NewEncoder(hash).Encode(post) // Strings and bytes always encode.
	return int64(hash.Sum64() | 1)
}

// deliver makes the call.
func (a *attempt) deliver(ctx context.Context, post chat.Post) record {
	entry, learnt := a.entry, a.state.workarounds
	message := chat.MessageID(entry.Message)
	to := chat.Address{Chat: a.chat, Topic: chat.Topic(entry.Topic), ReplyTo: chat.MessageID(entry.ReplyTo)}
	if message == learnt.goneMessage {
		message = 0
	}
	if learnt.goneTopic {
		to = chat.Address{Chat: a.chat} // Without ReplyTo, as Telegram puts a reply in the topic of what it answers.
	}
	if learnt.noPhoto {
		post.Photo = nil
	} else if post.Picture != nil {
		a.attachPicture(ctx, &post)
	}

	ctx, cancel := context.WithTimeout(ctx, callTimeout)
	defer cancel()
	start, edited := time.Now(), message
	var keepPhoto, cleanUp, pins record
	var err error
	if edited != 0 {
		err = a.config.API.Edit(ctx, a.chat, edited, post)
	} else {
		message, keepPhoto, err = a.post(ctx, to, post)
	}
	end := time.Now()

	a.called, a.refusal = true, a.judge(err)
	a.state.called(entry, start, end)
	if !a.unavailable() {
		a.state.backoff = 0
	}
	if a.refusal != nil {
		return a.afterRefusal(edited, to, post)
	}
	a.state.workarounds.slot = ""
	if entry.Class == storage.Card && !a.isCopy() && edited == 0 {
		pins = a.movePin(post, message)
	}
	if entry.Class == storage.Card && entry.Superseded != 0 {
		cleanUp = a.removeOldCard(ctx, post)
	}
	delivered := func(ctx context.Context, tx *storage.Tx) error {
		return tx.Delivered(ctx, entry, int(message), digest(post))
	}
	return inOrder(pins, delivered, cleanUp, keepPhoto)
}

func (a *attempt) log(level zerolog.Level) *zerolog.Event {
	event := a.config.Log.WithLevel(level).Int64("chat", int64(a.chat)).Str("slot", a.entry.Slot)
	if a.refusal != nil {
		event = event.Err(a.refusal)
	}
	return event
}
