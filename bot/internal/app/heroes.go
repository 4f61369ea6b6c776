package app

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"slovoboy/bot/chat"
	"slovoboy/bot/command"
	"slovoboy/bot/internal/picture"
	"slovoboy/game"
	"slovoboy/storage"
)

// heroList opens from the bot's profile.
type heroList struct {
	Language string   `json:"language"`
	Heroes   []listed `json:"heroes"`
}

type listed struct {
	header
	Picture string `json:"picture"`
	// Private marks the hero of the person's own chat with the bot.
	Private bool `json:"private"`
}

// heroes lists the heroes that a person can play, the highest level first.
func (s *Server) heroes(ctx context.Context, c call) (heroList, error) {
	list := heroList{Language: s.languages(ctx).For(c.launch.Language).Code()}
	var chats []game.ChatID
	err := s.reads.run(ctx, func() error {
		return s.config.Host.DB.View(ctx, func(tx *storage.Tx) (err error) {
			chats, err = tx.ChatsOf(ctx, c.hero.User)
			return err
		})
	})
	if err != nil {
		return list, err
	}
	for _, id := range chats[:min(len(chats), mostHeroes)] {
		err := s.config.Host.PeekEvenIfOut(ctx, storage.HeroKey{Chat: id, User: c.hero.User}, s.reads.run, func(v *command.Visit) error {
			player, err := v.Player()
			if o := player.Owner; err == nil {
				face := picture.Hero(o.Catalogue, o.Catalogue.PathOf(o.Hero), o.Inventory.Worn)
				list.Heroes = append(list.Heroes, listed{headerOf(v), face, chat.ID(v.ChatID()).Private()})
			}
			return err
		})
		if err != nil && !errors.Is(err, command.ErrNotAdmitted) && !errors.Is(err, command.ErrBanned) && !storage.IsUnreadable(err) {
			return list, err
		}
	}
	slices.SortStableFunc(list.Heroes, func(a, b listed) int { return cmp.Compare(b.Level, a.Level) })
	return list, nil
}
