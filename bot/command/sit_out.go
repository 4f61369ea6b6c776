package command

import (
	"context"

	"slovoboy/bot/chat"
	"slovoboy/storage"
)

// toggleSittingOut plays /sitout. Someone with no hero gets one, which holds their wish and nothing else.
func (r *request) toggleSittingOut(cmd *chat.Command) error {
	h, err := r.heroOf(cmd.From)
	if err != nil {
		return err
	}
	if h.SitsOut {
		h.SitsOut = false
		r.whisper(r.view().Notice("sitout.back"))
	} else {
		r.sitOut(h)
		r.whisper(r.view().Notice("sitout.done"))
	}
	return nil
}

func (r *request) sitOut(h *storage.Hero) {
	h.SitsOut = true
	r.unlist(h)
	r.callOffDuels(h.User)
}

// SitOut takes the visitor out of the chat's game, until they come back.
func (v *Visit) SitOut() { v.request.sitOut(v.hero) }

// ComeBack ends a person's sitting out. It is [Host.Act] with the one work that they may ask for.
func (h *Host) ComeBack(ctx context.Context, key storage.HeroKey, turn Turn) error {
	return h.visit(ctx, key, sitOut, turn, func(v *Visit) error {
		v.hero.SitsOut = false
		return nil
	}, func(do func(*UnitOfWork) error) error { return h.Transact(ctx, do) })
}

// PeekEvenIfOut is [Host.Peek] that also admits someone who sits out, for the list of their heroes.
func (h *Host) PeekEvenIfOut(ctx context.Context, key storage.HeroKey, turn Turn, work func(*Visit) error) error {
	return h.visit(ctx, key, sitOut, turn, work, func(do func(*UnitOfWork) error) error { return h.snapshot(ctx, key.Chat, do) })
}
