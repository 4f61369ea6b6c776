package outbox

import (
	"context"
	"encoding/json"
	"fmt"
	"hash/fnv"
	"strconv"
	"time"

	"github.com/rs/zerolog"

	"slovoboy/bot/chat"
	"slovoboy/game"
	"slovoboy/storage"
)

const (
	callTimeout = 30 * time.Second
	// lostCardEvery is how often a chat that never had a card causes a job.
	lostCardEvery = 5 * time.Minute
	// unchangedRest spaces out the drawing of a card that stays the same.
	unchangedRest = 2 * time.Second
	// maxDraws is how often a card may fail to be drawn before it is dropped, so
	// that it holds up no reply for long.
	maxDraws = 3
)

// errand takes one chat's next letter, makes at most one call, and records what
// came of it. A letter that needs another call waits for another errand, and so
// for the limits.
type errand struct {
	*Outbox
	chat  chat.ID
	lane  storage.Lane
	state *chatState

	letter     *storage.Delivery
	called     bool
	refusal    *chat.Refusal
	unrecorded record
}

// detour is what refusals have taught about the letter in one slot.
type detour struct {
	slot        string
	goneMessage chat.MessageID
	goneTopic   bool
	noPhoto     bool
}

func (e *errand) run(calls, records context.Context) {
	calls, cancel := context.WithTimeout(calls, databaseTimeout+callTimeout)
	defer cancel()
	outcome := e.attempt(calls)
	// A card that needed no call still cost a drawing and a commit, and counting
	// it bounds the load that cards put on the database.
	e.traffic.leave(e.called || e.lane == storage.CardEdits)
	if outcome != nil && e.write(records, outcome) != nil {
		e.unrecorded = outcome
	}
}

// attempt returns what is to be recorded, or nil if the letter stays as it is.
func (e *errand) attempt(ctx context.Context) record {
	var err error
	e.letter, err = e.config.DB.NextLetter(ctx, game.ChatID(e.chat), e.lane, time.Now())
	if err != nil {
		e.state.retryAt = time.Now().Add(firstBackoff) // The next look tells the log.
		return nil
	}
	if e.letter == nil {
		return nil
	}
	if e.state.detour.slot != e.letter.Slot {
		e.state.detour = detour{slot: e.letter.Slot}
	}
	if e.letter.Class == storage.Card {
		return e.attemptCard(ctx)
	}
	var post chat.Post
	if err := json.Unmarshal([]byte(e.letter.Post), &post); err != nil {
		e.log(zerolog.ErrorLevel).Err(err).Msg("dropped a letter that cannot be read")
		return e.discard()
	}
	return e.deliver(ctx, post)
}

func (e *errand) attemptCard(ctx context.Context) record {
	if !e.letter.Anew && e.letter.Message == 0 {
		e.state.cardAt = time.Now().Add(cardRest)
		if time.Since(e.state.lostAt) < lostCardEvery {
			return e.discard()
		}
		return e.loseCard()
	}
	post, exists, err := e.draw(ctx)
	if err != nil {
		e.log(zerolog.ErrorLevel).Err(err).Msg("cannot draw the card")
		if e.state.failedDraws++; e.state.failedDraws < maxDraws {
			e.state.retryAt = time.Now().Add(firstBackoff)
			return nil
		}
	}
	e.state.failedDraws = 0
	if err != nil || !exists || digest(post) == e.letter.Digest {
		e.state.cardAt = time.Now().Add(unchangedRest)
		return e.discard()
	}
	return e.deliver(ctx, post)
}

// draw keeps one chat's broken card from ending the process.
func (e *errand) draw(ctx context.Context) (post chat.Post, exists bool, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v", cause)
		}
	}()
	return e.config.DrawCard(ctx, e.chat)
}

// digest tells two posts apart. It is never zero, which stands for unknown.
func digest(post chat.Post) int64 {
	hash := fnv.New64a()
	_ = json.NewEncoder(hash).Encode(post) // Strings and bytes always encode.
	return int64(hash.Sum64() | 1)
}

// deliver makes the call.
func (e *errand) deliver(ctx context.Context, post chat.Post) record {
	letter, detour := e.letter, e.state.detour
	message := chat.MessageID(letter.Message)
	to := chat.Address{Chat: e.chat, Topic: chat.Topic(letter.Topic), ReplyTo: chat.MessageID(letter.ReplyTo)}
	if message == detour.goneMessage {
		message = 0
	}
	if detour.goneTopic {
		to = chat.Address{Chat: e.chat} // An answer would follow its question into the topic.
	}
	if detour.noPhoto {
		post.Photo = nil
	}

	ctx, cancel := context.WithTimeout(ctx, callTimeout)
	defer cancel()
	start, edited := time.Now(), message
	var err error
	if edited != 0 {
		err = e.config.API.Edit(ctx, e.chat, edited, post)
	} else {
		message, err = e.config.API.Send(ctx, to, post)
	}
	end := time.Now()

	e.called, e.refusal = true, e.judge(err)
	e.state.called(start, end)
	if letter.Class == storage.Card {
		e.state.cardAt = end.Add(cardRest)
	}
	if !e.unavailable() {
		e.state.backoff = 0
	}
	if e.refusal != nil {
		return e.afterRefusal(edited, to, post)
	}
	e.state.detour.slot = ""
	if letter.Class == storage.Card && letter.Superseded != 0 {
		e.removeOldCard(ctx)
	}
	return func(ctx context.Context, tx *storage.Tx) error {
		return tx.Delivered(ctx, letter, int(message), digest(post))
	}
}

// removeOldCard leaves a chat with one card, the live one. It gets one brief
// try: an old card that stays is only out of date.
func (e *errand) removeOldCard(ctx context.Context) {
	ctx, cancel := context.WithTimeout(ctx, 2*time.Second)
	defer cancel()
	if err := e.config.API.Delete(ctx, e.chat, chat.MessageID(e.letter.Superseded)); err != nil {
		e.log(zerolog.DebugLevel).Err(err).Msg("the old card stays")
	}
}

// afterRefusal decides what becomes of a letter whose call was refused. The call
// was an edit of edited, or, if that is zero, a new post to the address.
func (e *errand) afterRefusal(edited chat.MessageID, to chat.Address, post chat.Post) record {
	letter, cause := e.letter, e.refusal.Cause
	switch {
	case e.unavailable():
		if e.state.backOff(time.Now()); e.state.backoff == firstBackoff {
			e.log(zerolog.WarnLevel).Msg("Telegram did not take a post; trying again")
		}
		return nil
	case cause == chat.Unauthorized:
		return nil
	case cause == chat.TooFast:
		return e.silence(e.chat, e.refusal)
	case cause == chat.Moved:
		return e.move()

	case (cause == chat.MessageGone || cause == chat.TopicGone) && edited != 0:
		if letter.Class == storage.Card {
			return e.loseCard()
		}
		e.state.detour.goneMessage = edited
		return nil
	case cause == chat.TopicGone && to != chat.Address{Chat: e.chat}:
		e.state.detour.goneTopic = true
		return nil
	case cause == chat.NoRights && len(post.Photo) > 0 && post.Text != "":
		e.state.detour.noPhoto = true
		return nil

	case (cause == chat.Closed || cause == chat.NotStarted) && letter.Class == storage.Report:
		advice := "a report cannot be delivered until its recipient sends the bot /start"
		if !e.chat.Private() {
			advice = "a report cannot be delivered until the bot is in that chat and someone sends it /start there"
		}
		e.log(zerolog.WarnLevel).Msg(advice)
		return func(ctx context.Context, tx *storage.Tx) error { return tx.Park(ctx, letter) }
	case cause == chat.Invalid:
		e.log(zerolog.ErrorLevel).Msg("dropped a post that Telegram finds wrong; this is a bug in the bot")
	default:
		e.log(zerolog.InfoLevel).Msg("dropped a post that the chat does not take")
	}
	return e.discard()
}

func (e *errand) discard() record {
	e.state.detour = detour{}
	return func(ctx context.Context, tx *storage.Tx) error { return tx.Discard(ctx, e.letter) }
}

// loseCard leaves it to the game whether a chat that has no card gets a new one.
func (e *errand) loseCard() record {
	e.state.lostAt = time.Now()
	job := e.job(storage.JobCardLost, "")
	return func(ctx context.Context, tx *storage.Tx) error {
		// The job's row comes before the card's, as it does for the job's worker.
		if err := tx.Schedule(ctx, []storage.Job{job}); err != nil {
			return err
		}
		return tx.Lost(ctx, e.letter)
	}
}

// move holds the chat's letters until the game has moved the chat.
func (e *errand) move() record {
	e.log(zerolog.InfoLevel).Int64("to", int64(e.refusal.MovedTo)).Msg("the group has become a supergroup")
	job := e.job(storage.JobMoved, strconv.FormatInt(int64(e.refusal.MovedTo), 10))
	return func(ctx context.Context, tx *storage.Tx) error {
		if err := tx.ParkChat(ctx, e.letter.Chat); err != nil {
			return err
		}
		return tx.Schedule(ctx, []storage.Job{job})
	}
}

func (e *errand) job(kind, payload string) storage.Job {
	return storage.Job{Key: fmt.Sprintf("%s:%d", kind, e.chat), Kind: kind, Chat: e.letter.Chat, Payload: payload}
}

// silence obeys a TooFast refusal, in every process and across a restart.
func (o *Outbox) silence(id chat.ID, refusal *chat.Refusal) record {
	ends := time.Now().Add(pause(refusal) + time.Millisecond) // Stored times are rounded down.
	o.config.Log.Warn().Int64("chat", int64(id)).Stringer("pause", pause(refusal)).Msg("Telegram asks for a pause in a chat")
	return func(ctx context.Context, tx *storage.Tx) error { return tx.Silence(ctx, game.ChatID(id), ends) }
}

func (e *errand) refused(cause chat.Cause) bool { return e.refusal != nil && e.refusal.Cause == cause }

// unavailable reports whether the call failed in a way that may pass by itself.
func (e *errand) unavailable() bool { return e.refused(chat.Unavailable) || e.refused(chat.Conflict) }

func (e *errand) log(level zerolog.Level) *zerolog.Event {
	event := e.config.Log.WithLevel(level).Int64("chat", int64(e.chat)).Str("slot", e.letter.Slot)
	if e.refusal != nil {
		event = event.Err(e.refusal)
	}
	return event
}
