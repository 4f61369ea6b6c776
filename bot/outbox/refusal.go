package outbox

import (
	"context"
	"fmt"
	"strconv"
	"time"

	"github.com/rs/zerolog"

	"slovoboy/bot/chat"
	"slovoboy/game"
	"slovoboy/storage"
)

// workarounds say how the next attempt at the entry in one slot must differ,
// given the refusals so far.
type workarounds struct {
	slot string
	// goneMessage cannot be edited, so the entry becomes a new post.
	goneMessage chat.MessageID
	// goneTopic sends the post to General, and noPhoto sends its text alone.
	goneTopic, noPhoto bool
	// stalePhotoID uploads the picture again. An id is good for one bot only.
	stalePhotoID bool
}

// afterRefusal decides what becomes of an entry whose call was refused. The call
// was an edit of edited, or, if that is zero, a new post to the address.
func (a *attempt) afterRefusal(edited chat.MessageID, to chat.Address, post chat.Post) record {
	entry, cause := a.entry, a.refusal.Cause
	switch {
	case a.unavailable():
		if a.state.backOff(time.Now()); a.state.backoff == firstBackoff {
			a.log(zerolog.WarnLevel).Msg("Telegram did not take a post; trying again")
		}
		return nil
	case cause == chat.Unauthorized:
		return nil
	case cause == chat.TooFast:
		return a.silence(a.chat, a.refusal)
	case cause == chat.Moved:
		return a.move()

	case (cause == chat.MessageGone || cause == chat.TopicGone) && edited != 0:
		return a.afterLostMessage(edited)
	case cause == chat.TopicGone && to != chat.Address{Chat: a.chat}:
		a.state.workarounds.goneTopic = true
		return nil
	case cause == chat.Invalid && post.PhotoID != "":
		a.state.workarounds.stalePhotoID = true
		return nil
	case cause == chat.NoRights && (len(post.Photo) > 0 || post.PhotoID != "") && post.Text != "",
		cause == chat.Invalid && post.Picture != nil && len(post.Photo) > 0:
		a.state.workarounds.noPhoto = true
		return nil
	case (cause == chat.TopicGone || cause == chat.NoRights) && edited == 0 && (entry.Unprompted || entry.Class == storage.Card):
		return a.postpone()

	case (cause == chat.Closed || cause == chat.NotStarted) && entry.Class == storage.Report:
		advice := "a report cannot be delivered until its recipient sends the bot /start"
		if !a.chat.Private() {
			advice = "a report cannot be delivered until the bot is in that chat and someone sends it /start there"
		}
		a.log(zerolog.WarnLevel).Msg(advice)
		return func(ctx context.Context, tx *storage.Tx) error { return tx.Park(ctx, entry) }
	case cause == chat.Invalid:
		a.log(zerolog.ErrorLevel).Msg("dropped a post that Telegram finds wrong; this is a bug in the bot")
	default:
		a.log(zerolog.InfoLevel).Msg("dropped a post that the chat does not take")
	}
	return a.discard()
}

// afterLostMessage deals with an entry whose message can no longer be edited.
func (a *attempt) afterLostMessage(edited chat.MessageID) record {
	switch a.entry.Class {
	case storage.Card:
		return a.loseCard()
	case storage.Cleanup:
		return a.discard()
	default:
		a.state.workarounds.goneMessage = edited
		return nil
	}
}

// postpone keeps a post that nobody would ask for again, and leaves it to the game
// to say when and where to try next.
func (a *attempt) postpone() record {
	a.log(zerolog.InfoLevel).Msg("a post waits until the chat will take it")
	a.state.workarounds = workarounds{}
	job := a.job(storage.JobPostponed, "")
	if a.refused(chat.TopicGone) {
		job.Payload = strconv.Itoa(a.entry.Topic)
	}
	return inOrder(scheduling(job), func(ctx context.Context, tx *storage.Tx) error { return tx.Postpone(ctx, a.entry) })
}

func (a *attempt) discard() record {
	a.state.workarounds = workarounds{}
	return func(ctx context.Context, tx *storage.Tx) error { return tx.Discard(ctx, a.entry) }
}

// move parks the chat's entries until the game has moved the chat.
func (a *attempt) move() record {
	a.log(zerolog.InfoLevel).Int64("to", int64(a.refusal.MovedTo)).Msg("the group has become a supergroup")
	job := a.job(storage.JobMoved, strconv.FormatInt(int64(a.refusal.MovedTo), 10))
	return func(ctx context.Context, tx *storage.Tx) error {
		if err := tx.ParkChat(ctx, a.entry.Chat); err != nil {
			return err
		}
		return tx.Schedule(ctx, []storage.Job{job})
	}
}

func (a *attempt) job(kind, payload string) storage.Job {
	return storage.Job{Key: fmt.Sprintf("%s:%d", kind, a.chat), Kind: kind, Chat: a.entry.Chat, Payload: payload}
}

// silence obeys a TooFast refusal, in every process and across a restart.
func (o *Outbox) silence(id chat.ID, refusal *chat.APIError) record {
	ends := time.Now().Add(pause(refusal) + time.Millisecond) // Stored times are rounded down.
	o.config.Log.Warn().Int64("chat", int64(id)).Stringer("pause", pause(refusal)).Msg("Telegram asks for a pause in a chat")
	return func(ctx context.Context, tx *storage.Tx) error { return tx.Silence(ctx, game.ChatID(id), ends) }
}

func (a *attempt) refused(cause chat.Cause) bool { return a.refusal != nil && a.refusal.Cause == cause }

// unavailable reports whether the call failed in a way that may pass by itself.
func (a *attempt) unavailable() bool { return a.refused(chat.Unavailable) || a.refused(chat.Conflict) }
