package jobs

import (
	"context"
	"errors"
	"strconv"

	"slovoboy/bot/chat"
	"slovoboy/bot/command"
	"slovoboy/game"
	"slovoboy/storage"
)

func noEffect(context.Context, *command.UnitOfWork) error { return nil }

// isFinal reports whether Telegram refused a call in a way that a retry would not change.
func isFinal(err error) bool {
	refusal, ok := errors.AsType[*chat.APIError](err)
	return ok && refusal.Cause != chat.Unavailable && refusal.Cause != chat.TooFast
}

// pin pins a card. One that was deleted meanwhile is found missing, and replaced, at its next edit.
func (w *Worker) pin(ctx context.Context, job storage.Job) (effect, error) {
	message, err := strconv.Atoi(job.Payload)
	if err != nil {
		return nil, err
	}
	err = w.Telegram.Pin(ctx, chat.ID(job.Chat), chat.MessageID(message))
	switch refusal, _ := errors.AsType[*chat.APIError](err); {
	case !isFinal(err):
		return func(ctx context.Context, work *command.UnitOfWork) error { return work.PinMade(ctx, job.Chat) }, err
	case refusal.Cause == chat.NoRights:
		return func(ctx context.Context, work *command.UnitOfWork) error { return work.PinRefused(ctx, job.Chat) }, nil
	default:
		return noEffect, nil
	}
}

func (w *Worker) unpin(ctx context.Context, job storage.Job) (effect, error) {
	message, err := strconv.Atoi(job.Payload)
	if err == nil {
		err = w.Telegram.Unpin(ctx, chat.ID(job.Chat), chat.MessageID(message))
	}
	if isFinal(err) {
		return noEffect, nil
	}
	return noEffect, err
}

// lookAtPin reads the card before it asks Telegram, so that a card which is pinned
// in between is not taken for one that was unpinned.
func (w *Worker) lookAtPin(ctx context.Context, in game.ChatID) (effect, error) {
	var card int
	err := w.Host.DB.View(ctx, func(tx *storage.Tx) (err error) {
		card, err = tx.SettledCard(ctx, in)
		return err
	})
	if err != nil || card == 0 {
		return noEffect, err
	}
	newest, err := w.Telegram.NewestPinned(ctx, chat.ID(in))
	if isFinal(err) {
		return noEffect, nil
	}
	return func(ctx context.Context, work *command.UnitOfWork) error {
		return work.PinSeen(ctx, in, chat.MessageID(card), newest)
	}, err
}
