package outbox

import (
	"context"
	"encoding/json"
	"fmt"
	"strconv"
	"time"

	"github.com/rs/zerolog"

	"slovoboy/bot/chat"
	"slovoboy/storage"
)

const (
	// lostCardEvery is how often a chat that never had a card causes a job.
	lostCardEvery = 5 * time.Minute
	// unchangedRest spaces out the drawing of a card that stays the same.
	unchangedRest = 2 * time.Second
	// maxDraws is how often a card may fail to be drawn before it is dropped, so
	// that it holds up no reply for long.
	maxDraws = 3
	// deleteTimeout is short because the chat's replies wait meanwhile.
	deleteTimeout = 2 * time.Second
)

// sendCard draws the card as it is now, and sends it unless nothing has changed.
func (a *attempt) sendCard(ctx context.Context) record {
	if !a.entry.Anew && a.entry.Message == 0 {
		if a.isCopy() {
			return a.discard()
		}
		a.state.cardAt = time.Now().Add(cardRest)
		if time.Since(a.state.lostAt) < lostCardEvery {
			return a.discard()
		}
		return a.loseCard()
	}
	post, exists, err := a.draw(ctx)
	if err != nil {
		a.log(zerolog.ErrorLevel).Err(err).Msg("cannot draw the card")
		if a.state.failedDraws++; a.state.failedDraws < maxDraws {
			a.state.retryAt = time.Now().Add(firstBackoff)
			return nil
		}
	}
	a.state.failedDraws = 0
	if err != nil || !exists || digest(post) == a.entry.Digest {
		a.state.cardAt = time.Now().Add(unchangedRest)
		return a.discard()
	}
	return a.deliver(ctx, post)
}

// draw keeps one chat's broken card from ending the process.
func (a *attempt) draw(ctx context.Context) (post chat.Post, exists bool, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v", cause)
		}
	}()
	return a.config.DrawCard(ctx, a.chat, a.entry.Anew)
}

// isCopy reports whether the entry is a copy of a pinned card, which is neither pinned nor replaced when it is lost.
func (a *attempt) isCopy() bool { return a.entry.Slot == storage.CardCopySlot }

// loseCard leaves it to the game whether a chat that has no card gets a new one.
func (a *attempt) loseCard() record {
	if a.isCopy() {
		return func(ctx context.Context, tx *storage.Tx) error { return tx.Lost(ctx, a.entry) }
	}
	a.state.lostAt = time.Now()
	return inOrder(scheduling(a.job(storage.JobCardLost, "")), func(ctx context.Context, tx *storage.Tx) error {
		if a.refused(chat.TopicGone) {
			// The message may still stand in a closed topic, so its id is kept for the
			// next card to remove it.
			return tx.Discard(ctx, a.entry)
		}
		return tx.Lost(ctx, a.entry)
	})
}

// removeOldCard deletes the card that a new one has replaced. Telegram refuses
// that after 48 hours. After that or any other failure it returns a record that
// queues an edit instead, so that the chat never keeps two cards that look live.
func (a *attempt) removeOldCard(ctx context.Context, newCard chat.Post) record {
	brief, cancel := context.WithTimeout(ctx, deleteTimeout)
	defer cancel()
	old := a.entry.Superseded
	err := a.config.API.Delete(brief, a.chat, chat.MessageID(old))
	if err == nil {
		return nil
	}
	refusal := a.judge(err)
	if refusal.Cause == chat.MessageGone {
		return nil
	}
	a.log(zerolog.DebugLevel).Err(err).Msg("the old card cannot be deleted, and will be edited")

	entry := storage.OutboxEntry{Chat: a.entry.Chat, Slot: fmt.Sprintf("old:%d", old), Class: storage.Cleanup, Target: old}
	post, err := a.config.DrawOldCard(ctx, a.chat)
	if err != nil {
		post, entry.About = chat.Post{Text: newCard.Text}, storage.AboutSeveral
	}
	data, _ := json.Marshal(post) // Strings and bytes always encode.
	entry.Post = string(data)
	var silence record
	if refusal.Cause == chat.TooFast {
		silence = a.silence(a.chat, refusal)
	}
	return inOrder(func(ctx context.Context, tx *storage.Tx) error { return tx.Queue(ctx, []storage.OutboxEntry{entry}) }, silence)
}

// movePin leaves jobs that pin a new card and unpin the old one, where the post asks for that.
func (a *attempt) movePin(card chat.Post, message chat.MessageID) record {
	var jobs []storage.Job
	if card.Pin {
		jobs = append(jobs, storage.PinJob(a.entry.Chat, int(message)))
	}
	if card.UnpinOld && a.entry.Superseded != 0 {
		jobs = append(jobs, a.job(storage.JobUnpin, strconv.Itoa(a.entry.Superseded)))
	}
	return scheduling(jobs...)
}
