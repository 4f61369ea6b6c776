package storage

import (
	"context"
	"errors"
	"fmt"
	"strconv"

	"slovoboy/game"
)

// The slots of the [Card] class.
const (
	// CardSlot holds the chat's card.
	CardSlot = "card"
	// CardCopySlot holds a second live card, low in a chat whose own is pinned.
	CardCopySlot = "card_copy"
)

// JobPin and JobUnpin have a card's message id for their payload.
const (
	JobPin   = "pin"
	JobUnpin = "unpin"
)

// Pin is what the bot knows of a chat's pinned card. Telegram tells it of no unpinning, so it has to look.
type Pin struct {
	// LookedAt is when the bot last asked what is pinned, and RestoredAt when it last put this card's pin back.
	LookedAt, RestoredAt game.Time
	// AwaitsRight says that the admins asked for a pin, and the bot has not been allowed to make it.
	AwaitsRight bool
	// HasCopy says that a card stands in [CardCopySlot]. SinceCopy counts what people have written below it in CopyTopic.
	HasCopy              bool
	CopyTopic, SinceCopy int
}

func (c *coder) pin(p *Pin) {
	integer(c, &p.LookedAt)
	integer(c, &p.RestoredAt)
	c.flag(&p.AwaitsRight)
	c.flag(&p.HasCopy)
	integer(c, &p.CopyTopic)
	integer(c, &p.SinceCopy)
}

// SettledCard returns the message id of a chat's card. It returns zero if there is
// none, or if a new card or a pin is still on its way.
func (tx *Tx) SettledCard(ctx context.Context, chat game.ChatID) (message int, err error) {
	err = tx.queryRow(ctx, `
		SELECT message_id FROM slots WHERE chat_id = $1 AND slot = $2
		AND NOT EXISTS (SELECT 1 FROM outbox WHERE chat_id = $1 AND slot = $2 AND anew = 1)
		AND NOT EXISTS (SELECT 1 FROM jobs WHERE key = $3 AND attempts < $4)`,
		chat, CardSlot, PinJob(chat, 0).Key, MaxAttempts).Scan(&message)
	if errors.Is(err, errNoRows) {
		return 0, nil
	}
	return message, failed("find the card", err)
}

// PinJob returns the job that pins a card. It replaces the chat's last one.
func PinJob(chat game.ChatID, message int) Job {
	return Job{Key: fmt.Sprintf("%s:%d", JobPin, chat), Kind: JobPin, Chat: chat, Payload: strconv.Itoa(message)}
}
