package command

import (
	"context"
	"time"

	"slovoboy/bot/chat"
	"slovoboy/game"
)

// press plays a tap on a button, and answers it unless the person is flooding.
func (r *request) press(data string) error {
	if !r.admitPress() {
		return nil
	}
	var err error
	switch action, valid := chat.ParseButtonData(data); {
	case !valid || handlerOf(action) == nil:
		r.toast = r.view().Plain("press.unknown")
	case action.OnlyFor != 0 && action.OnlyFor != r.User && !r.isBanned(r.chat, r.User):
		r.toast = r.view().Plain("press.foreign")
	case r.isSecondTap(): // It gets no toast, which would cover that of the first tap.
	default:
		err = r.pressIfAllowed(action)
	}
	if !r.jobAnswers {
		r.answerPress()
	}
	return err
}

func (r *request) pressIfAllowed(action chat.ButtonData) error {
	s, err := r.standing()
	if err != nil {
		return err
	}
	switch v := s.may(r.deedOf(action)); v {
	case allowed:
		r.repeatKey = "press"
		return r.refused(handlerOf(action)(r, action))
	case mustAsk:
		r.delegate(JobPress, JobPayload{Args: []string{action.Data(), r.name}, Object: r.clock.Unix()})
		r.jobAnswers = true
	default:
		r.toast = r.refusal(v)
	}
	return nil
}

// JobPress is a press that waits for Telegram to say whether the person is in the
// group: [Host.ResumePress]. Its Args are the button's data and the person's name, and
// its Object is the time of the press.
const JobPress = "press"

// pressKeeps is how long such a press is still played. Later it would be a surprise.
const pressKeeps = 30 * time.Second

// ResumePress asks Telegram about the person of a [JobPress], outside any transaction,
// and returns the work that plays the press.
func (h *Host) ResumePress(ctx context.Context, in game.ChatID, payload JobPayload) (func(context.Context, *UnitOfWork) error, error) {
	var q question
	err := h.snapshot(ctx, in, func(w *UnitOfWork) error {
		r, err := w.request(ctx, in, payload.Origin)
		if err != nil {
			return err
		}
		hero, err := w.hero(ctx, r.chat.ID, game.UserID(r.User))
		q = r.question(hero)
		return ignoreUnreadable(err)
	})
	if err != nil {
		return nil, err
	}
	said := h.ask(ctx, q)
	return func(ctx context.Context, w *UnitOfWork) error {
		r, err := w.request(ctx, in, payload.Origin)
		if err != nil {
			return err
		}
		r.name, r.answer = payload.Args[1], &said
		return r.resumePress(payload.Args[0], time.Unix(payload.Object, 0))
	}, nil
}

func (r *request) resumePress(data string, pressed time.Time) error {
	if err := r.followAnswer(*r.answer); err != nil {
		return err
	}
	if action, _ := chat.ParseButtonData(data); r.clock.Sub(pressed) > pressKeeps || handlerOf(action) == nil {
		r.toast = r.view().Plain("press.later")
	} else if err := r.pressIfAllowed(action); err != nil {
		return err
	}
	if !r.jobAnswers {
		r.answerPress()
	}
	return nil
}

func (r *request) answerPress() { r.Answer(chat.Answer{Query: r.Query, User: r.User, Text: r.toast}) }
