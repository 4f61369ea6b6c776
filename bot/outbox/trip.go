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

// trip takes one chat's next letter, makes at most one call, and records what
// came of it. A letter that needs another call waits for another trip, and so
// for the limits.
type trip struct {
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

func (t *trip) run(calls, records context.Context) {
	calls, cancel := context.WithTimeout(calls, databaseTimeout+callTimeout)
	defer cancel()
	outcome := t.attempt(calls)
	// A card that needed no call still cost a drawing and a commit, and counting
	// it bounds the load that cards put on the database.
	t.traffic.leave(t.called || t.lane == storage.CardEdits)
	if outcome != nil && t.write(records, outcome) != nil {
		t.unrecorded = outcome
	}
}

// attempt returns what is to be recorded, or nil if the letter stays as it is.
func (t *trip) attempt(ctx context.Context) record {
	var err error
	t.letter, err = t.config.DB.NextLetter(ctx, game.ChatID(t.chat), t.lane, time.Now())
	if err != nil {
		t.state.retryAt = time.Now().Add(firstBackoff) // The next look tells the log.
		return nil
	}
	if t.letter == nil {
		return nil
	}
	if t.state.detour.slot != t.letter.Slot {
		t.state.detour = detour{slot: t.letter.Slot}
	}
	if t.letter.Class == storage.Card {
		return t.attemptCard(ctx)
	}
	var post chat.Post
	if err := json.Unmarshal([]byte(t.letter.Post), &post); err != nil {
		t.log(zerolog.ErrorLevel).Err(err).Msg("dropped a letter that cannot be read")
		return t.discard()
	}
	return t.deliver(ctx, post)
}

func (t *trip) attemptCard(ctx context.Context) record {
	if !t.letter.Anew && t.letter.Message == 0 {
		t.state.cardAt = time.Now().Add(cardRest)
		if time.Since(t.state.lostAt) < lostCardEvery {
			return t.discard()
		}
		return t.loseCard()
	}
	post, exists, err := t.draw(ctx)
	if err != nil {
		t.log(zerolog.ErrorLevel).Err(err).Msg("cannot draw the card")
		if t.state.failedDraws++; t.state.failedDraws < maxDraws {
			t.state.retryAt = time.Now().Add(firstBackoff)
			return nil
		}
	}
	t.state.failedDraws = 0
	if err != nil || !exists || digest(post) == t.letter.Digest {
		t.state.cardAt = time.Now().Add(unchangedRest)
		return t.discard()
	}
	return t.deliver(ctx, post)
}

// draw keeps one chat's broken card from ending the process.
func (t *trip) draw(ctx context.Context) (post chat.Post, exists bool, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v", cause)
		}
	}()
	return t.config.DrawCard(ctx, t.chat)
}

// digest tells two posts apart. It is never zero, which stands for unknown.
func digest(post chat.Post) int64 {
	hash := fnv.New64a()
	_ = json.NewEncoder(hash).Encode(post) // Strings and bytes always encode.
	return int64(hash.Sum64() | 1)
}

// deliver makes the call.
func (t *trip) deliver(ctx context.Context, post chat.Post) record {
	letter, detour := t.letter, t.state.detour
	message := chat.MessageID(letter.Message)
	to := chat.Address{Chat: t.chat, Topic: chat.Topic(letter.Topic), ReplyTo: chat.MessageID(letter.ReplyTo)}
	if message == detour.goneMessage {
		message = 0
	}
	if detour.goneTopic {
		to = chat.Address{Chat: t.chat} // An answer would follow its question into the topic.
	}
	if detour.noPhoto {
		post.Photo = nil
	}

	ctx, cancel := context.WithTimeout(ctx, callTimeout)
	defer cancel()
	start, edited := time.Now(), message
	var err error
	if edited != 0 {
		err = t.config.API.Edit(ctx, t.chat, edited, post)
	} else {
		message, err = t.config.API.Send(ctx, to, post)
	}
	end := time.Now()

	t.called, t.refusal = true, t.judge(err)
	t.state.called(start, end)
	if letter.Class == storage.Card {
		t.state.cardAt = end.Add(cardRest)
	}
	if !t.unavailable() {
		t.state.backoff = 0
	}
	if t.refusal != nil {
		return t.afterRefusal(edited, to, post)
	}
	t.state.detour.slot = ""
	if letter.Class == storage.Card && letter.Superseded != 0 {
		t.removeOldCard(ctx)
	}
	return func(ctx context.Context, tx *storage.Tx) error {
		return tx.Delivered(ctx, letter, int(message), digest(post))
	}
}

// removeOldCard leaves a chat with one card, the live one. It gets one brief
// try: an old card that stays is only out of date.
func (t *trip) removeOldCard(ctx context.Context) {
	ctx, cancel := context.WithTimeout(ctx, 2*time.Second)
	defer cancel()
	if err := t.config.API.Delete(ctx, t.chat, chat.MessageID(t.letter.Superseded)); err != nil {
		t.log(zerolog.DebugLevel).Err(err).Msg("the old card stays")
	}
}

// afterRefusal decides what becomes of a letter whose call was refused. The call
// was an edit of edited, or, if that is zero, a new post to the address.
func (t *trip) afterRefusal(edited chat.MessageID, to chat.Address, post chat.Post) record {
	letter, cause := t.letter, t.refusal.Cause
	switch {
	case t.unavailable():
		if t.state.backOff(time.Now()); t.state.backoff == firstBackoff {
			t.log(zerolog.WarnLevel).Msg("Telegram did not take a post; trying again")
		}
		return nil
	case cause == chat.Unauthorized:
		return nil
	case cause == chat.TooFast:
		return t.silence(t.chat, t.refusal)
	case cause == chat.Moved:
		return t.move()

	case (cause == chat.MessageGone || cause == chat.TopicGone) && edited != 0:
		if letter.Class == storage.Card {
			return t.loseCard()
		}
		t.state.detour.goneMessage = edited
		return nil
	case cause == chat.TopicGone && to != chat.Address{Chat: t.chat}:
		t.state.detour.goneTopic = true
		return nil
	case cause == chat.NoRights && len(post.Photo) > 0 && post.Text != "":
		t.state.detour.noPhoto = true
		return nil

	case (cause == chat.Closed || cause == chat.NotStarted) && letter.Class == storage.Report:
		advice := "a report cannot be delivered until its recipient sends the bot /start"
		if !t.chat.Private() {
			advice = "a report cannot be delivered until the bot is in that chat and someone sends it /start there"
		}
		t.log(zerolog.WarnLevel).Msg(advice)
		return func(ctx context.Context, tx *storage.Tx) error { return tx.Park(ctx, letter) }
	case cause == chat.Invalid:
		t.log(zerolog.ErrorLevel).Msg("dropped a post that Telegram finds wrong; this is a bug in the bot")
	default:
		t.log(zerolog.InfoLevel).Msg("dropped a post that the chat does not take")
	}
	return t.discard()
}

func (t *trip) discard() record {
	t.state.detour = detour{}
	return func(ctx context.Context, tx *storage.Tx) error { return tx.Discard(ctx, t.letter) }
}

// loseCard leaves it to the game whether a chat that has no card gets a new one.
func (t *trip) loseCard() record {
	t.state.lostAt = time.Now()
	job := t.job(storage.JobCardLost, "")
	return func(ctx context.Context, tx *storage.Tx) error {
		// The job's row comes before the card's, as it does for the job's worker.
		if err := tx.Schedule(ctx, []storage.Job{job}); err != nil {
			return err
		}
		return tx.Lost(ctx, t.letter)
	}
}

// move holds the chat's letters until the game has moved the chat.
func (t *trip) move() record {
	t.log(zerolog.InfoLevel).Int64("to", int64(t.refusal.MovedTo)).Msg("the group has become a supergroup")
	job := t.job(storage.JobMoved, strconv.FormatInt(int64(t.refusal.MovedTo), 10))
	return func(ctx context.Context, tx *storage.Tx) error {
		if err := tx.ParkChat(ctx, t.letter.Chat); err != nil {
			return err
		}
		return tx.Schedule(ctx, []storage.Job{job})
	}
}

func (t *trip) job(kind, payload string) storage.Job {
	return storage.Job{Key: fmt.Sprintf("%s:%d", kind, t.chat), Kind: kind, Chat: t.letter.Chat, Payload: payload}
}

// silence obeys a TooFast refusal, in every process and across a restart.
func (o *Outbox) silence(id chat.ID, refusal *chat.Refusal) record {
	ends := time.Now().Add(pause(refusal) + time.Millisecond) // Stored times are rounded down.
	o.config.Log.Warn().Int64("chat", int64(id)).Stringer("pause", pause(refusal)).Msg("Telegram asks for a pause in a chat")
	return func(ctx context.Context, tx *storage.Tx) error { return tx.Silence(ctx, game.ChatID(id), ends) }
}

func (t *trip) refused(cause chat.Cause) bool { return t.refusal != nil && t.refusal.Cause == cause }

// unavailable reports whether the call failed in a way that may pass by itself.
func (t *trip) unavailable() bool { return t.refused(chat.Unavailable) || t.refused(chat.Conflict) }

func (t *trip) log(level zerolog.Level) *zerolog.Event {
	event := t.config.Log.WithLevel(level).Int64("chat", int64(t.chat)).Str("slot", t.letter.Slot)
	if t.refusal != nil {
		event = event.Err(t.refusal)
	}
	return event
}
