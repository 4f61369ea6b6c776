package command

import (
	"context"
	"errors"
	"fmt"
	"strconv"

	"slovoboy/bot/chat"
	"slovoboy/game"
	"slovoboy/locales"
	"slovoboy/locales/rich"
	"slovoboy/storage"
)

// mostAlarms is how many queues get a post each. More are summed up in one.
const mostAlarms = 3

// StuckQueue is a queue whose first update has just been tried in vain.
type StuckQueue struct {
	storage.HeldState
	Cause error
}

// RaiseAlarm tells the operators of those queues of which they have not had this alarm.
func (w *UnitOfWork) RaiseAlarm(ctx context.Context, alarm storage.HeldAlarm, queues []StuckQueue) error {
	var untold []StuckQueue
	for _, queue := range queues {
		if raised, err := w.Tx.RaiseAlarm(ctx, queue.HeldState, alarm); err != nil {
			return err
		} else if raised {
			untold = append(untold, queue)
		}
	}
	one, many := "alarm.held", "alarm.held_many"
	if alarm == storage.HeldFull {
		one, many = "alarm.full", "alarm.full_many"
	}
	slot := func(queue StuckQueue) string { return fmt.Sprintf("alarm:%d:%d", alarm, queue.First) }
	limit := locales.Number("Limit", storage.MaxHeld)
	if len(untold) > mostAlarms {
		w.tellOperators(ctx, slot(untold[0]), 0, func(p *locales.Printer) rich.Text {
			return rich.Join("\n\n", p.Say(many, locales.Number("Queues", len(untold)), limit), p.Say("alarm.cure_any"))
		})
		return nil
	}
	for _, queue := range untold {
		w.tellOperators(ctx, slot(queue), queue.person(), func(p *locales.Printer) rich.Text {
			return rich.Join("\n\n", p.Say(one, idArg("Chat", queue.Chat), limit), queue.cure(p))
		})
	}
	return nil
}

// person returns whose id an alarm about the queue may show, or zero.
func (q StuckQueue) person() game.UserID {
	return max(q.WaitsFor, game.UserID(q.Chat)) // A private chat's id is its person's, and a group's is negative.
}

func (q StuckQueue) cure(p *locales.Printer) rich.Text {
	record, unreadable := errors.AsType[*storage.RecordError](q.Cause)
	switch {
	case storage.IsLocked(q.Cause):
		return p.Say("alarm.cure_locked")
	case !unreadable:
		return p.Say("alarm.cure_any")
	case errors.Is(record, storage.ErrNewerFormat):
		return p.Say("alarm.cure_newer")
	case record.User != 0:
		return p.Say("alarm.cure_hero", idArg("Chat", record.Chat), idArg("User", record.User))
	}
	return p.Say("alarm.cure_chat", idArg("Chat", record.Chat))
}

// idArg writes an id as a command takes it, without the spaces of a number.
func idArg[ID ~int64](name string, id ID) locales.Arg {
	return locales.Text(name, strconv.FormatInt(int64(id), 10))
}

// TellOfDrop tells the operators that an update was given up.
func (w *UnitOfWork) TellOfDrop(ctx context.Context, update int64) {
	w.tellOperators(ctx, "alarm:dropped", 0, func(p *locales.Printer) rich.Text { return p.Say("alarm.dropped", idArg("Update", update)) })
}

// tellOperators posts in each operator's private chat, in its language. Like a
// report, the post waits for one who has not written to the bot yet.
func (w *UnitOfWork) tellOperators(ctx context.Context, slot string, about game.UserID, text func(*locales.Printer) rich.Text) {
	for _, operator := range w.host.Operators {
		to := game.ChatID(operator)
		post := chat.NewPost(text(locales.In(w.languageOf(ctx, to))))
		w.Queue(storage.OutboxEntry{Chat: to, Slot: slot, Class: storage.Report, About: about, Anew: true, Post: EncodePost(post)})
	}
}
