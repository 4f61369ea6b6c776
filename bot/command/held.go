package command

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"time"

	"slovoboy/bot/chat"
	"slovoboy/bot/screen"
	"slovoboy/game"
	"slovoboy/game/lang"
	"slovoboy/storage"
)

// someoneElse stands in a held reply for the person whom it answers, so that it is still
// a reply, and need not be dropped if that person is forgotten.
const someoneElse chat.UserID = -1

// heldPayload is the stored form of an update that waits to be played. Backups
// carry it, so its JSON names stay.
type heldPayload struct {
	chat.Update
	// Date is in Unix seconds, as JSON has no form for a year past 9999.
	Date int64
}

// Hold stores updates at the end of a queue, without their text, and returns the
// ids of those for which the queue has no room.
//
// A press is not stored. Someone is waiting for it, and a purchase that goes
// through hours later would be a surprise, so it is answered with a refusal.
func (w *UnitOfWork) Hold(ctx context.Context, queue storage.HeldQueue, updates []chat.Update) (dropped []int64, err error) {
	var held []storage.HeldUpdate
	for _, u := range updates {
		if u.Press != nil {
			w.Answer(chat.Answer{Query: u.Press.Query, Text: screen.Speaking(w.languageOf(ctx, queue.Chat)).Plain("press.later")})
		} else if !w.ignores(u) {
			held = append(held, w.heldUpdate(u))
		}
	}
	if len(held) == 0 {
		return nil, nil
	}
	return w.Tx.Hold(ctx, queue, held, w.clock)
}

// languageOf reads a chat without locking it. One that cannot be read gets the default.
func (w *UnitOfWork) languageOf(ctx context.Context, id game.ChatID) *lang.Language {
	c, err := w.Tx.Chat(ctx, id)
	if err != nil {
		return lang.For("")
	}
	return w.catalogue.Languages.For(c.Preferences.Language)
}

func (w *UnitOfWork) heldUpdate(u chat.Update) storage.HeldUpdate {
	if u.Message != nil {
		m := *u.Message
		content, album := w.fingerprints(u.ID, &m)
		m.Content, m.Album, m.ContentHash, m.AlbumHash = "", "", uint32(content), uint32(album)
		if m.ReplyTo != 0 && m.ReplyTo != m.From.ID {
			m.ReplyTo = someoneElse
		}
		u.Message = &m
	}
	if u.Command != nil {
		u.Command = w.withoutText(*u.Command)
	}
	data, _ := json.Marshal(heldPayload{u, u.Date.Unix()}) // Strings and numbers always encode.
	return storage.HeldUpdate{ID: u.ID, Sent: u.Date, People: peopleIn(u), Payload: string(data)}
}

func peopleIn(u chat.Update) []game.UserID {
	people := []game.UserID{game.UserID(author(u).ID)}
	if u.Command != nil && u.Command.Answered != nil {
		people = append(people, game.UserID(u.Command.Answered.ID))
	}
	if u.Roster != nil {
		for _, user := range u.Roster.Users {
			people = append(people, game.UserID(user))
		}
	}
	return people
}

// withoutText blanks the words of a command that the bot must not store: a name
// that it does not know, and a player's arguments other than a time zone.
func (w *UnitOfWork) withoutText(cmd chat.Command) *chat.Command {
	if commandNamed(cmd.Name) == nil {
		cmd.Name, cmd.Args, cmd.Text = "?", nil, ""
	}
	if !w.host.isOperator(cmd.From.ID) {
		args := slices.Repeat([]string{"?"}, len(cmd.Args))
		if cmd.Name == "settings" {
			if zone, known := w.host.findZone(cmd.Args); known {
				args = []string{zone}
			}
		}
		cmd.Args, cmd.Text = args, ""
	}
	return &cmd
}

// UpdateOf returns the update that [UnitOfWork.Hold] stored.
func UpdateOf(held storage.HeldUpdate) (chat.Update, error) {
	var p heldPayload
	if err := json.Unmarshal([]byte(held.Payload), &p); err != nil {
		return chat.Update{ID: held.ID}, fmt.Errorf("read a held update: %w", err)
	}
	p.ID, p.Update.Date = held.ID, time.Unix(p.Date, 0)
	return p.Update, nil
}
