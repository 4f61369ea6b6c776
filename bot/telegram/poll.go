package telegram

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"time"

	"github.com/go-telegram/bot"

	"slovoboy/bot/chat"
	"slovoboy/internal/ctxtime"
)

const (
	maxBatch = 100
	// batchTimeout ends a batch whose database hangs instead of failing.
	batchTimeout = 30 * time.Second
	longPoll     = 25 * time.Second
	// shortestPoll keeps a server that ignores the long poll from causing a busy loop.
	shortestPoll = 100 * time.Millisecond

	// At shutdown, the batch in hand gets finishTimeout and its confirmation confirmTimeout.
	finishTimeout  = 5 * time.Second
	confirmTimeout = 2 * time.Second
)

// Handler applies a batch of 1 to 100 updates, and returns nil only once their
// effects are committed. Any update may come again, after a success too. One
// Poll or Webhook calls its Handler for one batch at a time, and logs its errors.
type Handler func(ctx context.Context, updates []chat.Update) error

// Poll deletes the webhook, keeping what is pending, and then feeds handle,
// confirming only what it has committed. It retries after every failure but a
// rejected token, which it returns as a *chat.APIError. When ctx ends it lets
// the batch in hand finish, confirms it, and returns nil within seconds.
func (c *Client) Poll(ctx context.Context, handle Handler) error {
	err := c.callWithRetries(ctx, "deleteWebhook", func(ctx context.Context) error {
		_, err := c.api.DeleteWebhook(ctx, &bot.DeleteWebhookParams{})
		return err
	})
	if chat.CausedBy(err, chat.Unauthorized) {
		return err
	}
	if err != nil && ctx.Err() == nil {
		c.log.Warn().Err(err).Msg("could not delete the webhook; polling all the same")
	}

	p := poller{Client: c, handle: handle}
	for ctx.Err() == nil {
		if err := p.round(ctx); err != nil {
			return err
		}
	}
	p.confirm(context.WithoutCancel(ctx))
	return nil
}

type poller struct {
	*Client
	handle Handler
	pause  backoff
	// offset confirms the last committed batch, and is sent only once. Telegram may
	// restart its ids lower down, and an old offset would confirm those unread.
	offset int64
}

// round fetches and commits one batch, or waits out one failure.
func (p *poller) round(ctx context.Context) error {
	began := time.Now()
	batch, err := p.fetch(ctx, maxBatch, longPoll)
	if chat.CausedBy(err, chat.Unauthorized) {
		return err
	}
	if err != nil {
		p.backOff(ctx, err, advice(err))
		return nil
	}
	p.offset = 0
	if len(batch) == 0 {
		p.pause = backoff{}
		ctxtime.Sleep(ctx, shortestPoll-time.Since(began))
		return nil
	}
	var last int64
	for _, u := range batch {
		last = max(last, u.ID)
	}
	if err := p.commit(ctx, batch); err != nil {
		p.backOff(ctx, err, "could not commit the updates; they stay with Telegram")
		return nil
	}
	p.offset, p.pause = last+1, backoff{}
	return nil
}

func (p *poller) commit(ctx context.Context, batch []chat.Update) error {
	longer, stop := ctxtime.Outlive(ctx, finishTimeout)
	defer stop()
	work, cancel := context.WithTimeout(longer, batchTimeout)
	defer cancel()
	return p.handle(work, batch)
}

func (p *poller) backOff(ctx context.Context, err error, why string) {
	if ctx.Err() != nil {
		return
	}
	wait := p.pause.after(err)
	p.log.Warn().Err(err).Stringer("retry_in", wait).Msg(why)
	ctxtime.Sleep(ctx, wait)
}

func advice(err error) string {
	switch {
	case !chat.CausedBy(err, chat.Conflict):
		return "could not get updates from Telegram"
	case says(err, "webhook"):
		return "409 Conflict: another instance has set a webhook for this bot; " +
			"stop it and restart this one, or run both with the webhook"
	}
	return "409 Conflict: another instance is polling with this token; " +
		"stop one of them, or use a webhook to run several"
}

// confirm tells Telegram that the last batch is done, so that the next process
// does not get it again. If that fails, the next process skips it.
func (p *poller) confirm(ctx context.Context) {
	if p.offset == 0 {
		return
	}
	ctx, cancel := context.WithTimeout(ctx, confirmTimeout)
	defer cancel()
	if _, err := p.fetch(ctx, 1, 0); err != nil {
		p.log.Warn().Err(err).Msg("could not confirm the last updates; they will come again and be skipped")
	}
}

// fetch confirms what lies below the offset and returns what follows. It asks
// for fewer updates if the reply is too large, as the same one would come for ever.
func (p *poller) fetch(ctx context.Context, limit int, wait time.Duration) ([]chat.Update, error) {
	batch, err := p.getUpdates(ctx, limit, wait)
	if errors.Is(err, errTooLarge) && limit > 1 {
		return p.fetch(ctx, max(limit/10, 1), wait)
	}
	if err != nil {
		return nil, p.refusal(ctx, "getUpdates", err)
	}
	return batch, nil
}

// getUpdates is made by hand, as the library confirms updates before they are handled.
func (p *poller) getUpdates(ctx context.Context, limit int, wait time.Duration) ([]chat.Update, error) {
	ctx, cancel := context.WithTimeout(ctx, wait+callTimeout)
	defer cancel()
	params, err := json.Marshal(struct {
		Offset  int64    `json:"offset,omitempty"`
		Limit   int      `json:"limit"`
		Timeout int      `json:"timeout"`
		Allowed []string `json:"allowed_updates"`
	}{p.offset, limit, int(wait.Seconds()), allowedUpdates})
	if err != nil {
		return nil, err
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, p.methodPrefix+"getUpdates", bytes.NewReader(params))
	if err != nil {
		return nil, err
	}
	request.Header.Set("Content-Type", "application/json")
	r, err := p.transport.exchange(request, maxReplyBytes)
	if err != nil {
		return nil, err
	}
	if batch, ok := p.decodeBatch(r.body); ok && r.status == http.StatusOK {
		return batch, nil
	}
	if err := r.failure(); err != nil {
		return nil, err
	}
	return nil, errGarbage
}
