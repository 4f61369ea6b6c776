package jobs

import (
	"context"
	"errors"
	"strconv"

	"slovoboy/bot/chat"
	"slovoboy/bot/command"
	"slovoboy/storage"
)

// pinner is a [Telegram] that can pin messages.
type pinner interface {
	Pin(ctx context.Context, in chat.ID, message chat.MessageID) error
	Unpin(ctx context.Context, in chat.ID, message chat.MessageID) error
}

func noEffect(context.Context, *command.UnitOfWork) error { return nil }

// isFinal reports whether Telegram refused a call in a way that a retry would not change.
func isFinal(err error) bool {
	refusal, ok := errors.AsType[*chat.APIError](err)
	return ok && refusal.Cause != chat.Unavailable && refusal.Cause != chat.TooFast
}

// pin pins or unpins a card. If the bot may not pin, the chat goes back to posted cards.
func (w *Worker) pin(ctx context.Context, job storage.Job) (effect, error) {
	api, able := w.Telegram.(pinner)
	message, err := strconv.Atoi(job.Payload)
	if !able || err != nil {
		return noEffect, err
	}
	call := api.Pin
	if job.Kind == storage.JobUnpin {
		call = api.Unpin
	}
	err = call(ctx, chat.ID(job.Chat), chat.MessageID(message))
	switch refusal, _ := errors.AsType[*chat.APIError](err); {
	case !isFinal(err):
		return noEffect, err
	case job.Kind == storage.JobUnpin || refusal.Cause == chat.MessageGone:
		return noEffect, nil
	default:
		return func(ctx context.Context, work *command.UnitOfWork) error { return work.PinRefused(ctx, job.Chat) }, nil
	}
}
