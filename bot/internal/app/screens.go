package app

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"slices"
	"strconv"

	"slovoboy/bot/command"
	"slovoboy/bot/internal/app/view"
	"slovoboy/bot/screen"
	"slovoboy/game"
	"slovoboy/game/lang"
	"slovoboy/storage"
)

// shown serves a screen that only reads.
func shown[T any](s *Server, draw func(context.Context, *command.Visit, call) (T, error)) http.HandlerFunc {
	return answer(s, func(ctx context.Context, c call) (result T, err error) {
		err = s.look(ctx, s.reads, c.hero, func(v *command.Visit) (err error) {
			result, err = draw(ctx, v, c)
			return err
		})
		return result, err
	})
}

// owned serves a screen that needs only the hero and their inventory.
func owned[T any](s *Server, draw func(view.Painter, *game.Owner) T) http.HandlerFunc {
	return shown(s, func(_ context.Context, v *command.Visit, _ call) (result T, err error) {
		player, err := v.Player()
		if err != nil {
			return result, err
		}
		return draw(painter(v), player.Owner), nil
	})
}

// heroes lists the heroes that a person can play, the highest level first.
func (s *Server) heroes(ctx context.Context, c call) (view.Heroes, error) {
	list := view.Heroes{Language: lang.For(c.launch.Language).Code()}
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
		err := s.look(ctx, s.reads, storage.HeroKey{Chat: id, User: c.hero.User}, func(v *command.Visit) error {
			player, err := v.Player()
			if err == nil {
				list.Heroes = append(list.Heroes, painter(v).Listed(player.Owner))
			}
			return err
		})
		if err != nil && !errors.Is(err, command.ErrNotAdmitted) && !errors.Is(err, command.ErrBanned) && !storage.IsUnreadable(err) {
			return list, err
		}
	}
	slices.SortStableFunc(list.Heroes, func(a, b view.Listed) int { return cmp.Compare(b.Level, a.Level) })
	return list, nil
}

// hero shows the sheet and the shop. Only the day's first call writes, to stock the shop.
func (s *Server) hero(ctx context.Context, c call) (sheet view.Hero, err error) {
	unstocked := false
	draw := func(v *command.Visit) error {
		player, err := v.Player()
		if err != nil {
			return err
		}
		if unstocked = player.Owner.OffersDue(); !unstocked {
			sheet = painter(v).Hero(player.Owner, player.TakeChanges())
		}
		return nil
	}
	for err = s.look(ctx, s.reads, c.hero, draw); err == nil && unstocked; err = s.look(ctx, s.reads, c.hero, draw) {
		if err := s.act(ctx, c.hero, stock); err != nil {
			return sheet, err
		}
	}
	return sheet, err
}

func stock(v *command.Visit) error {
	player, err := v.Player()
	if err == nil {
		player.VisitShop()
	}
	return err
}

func (s *Server) fight(ctx context.Context, on *lane, hero storage.HeroKey) (fight view.Fight, err error) {
	err = s.look(ctx, on, hero, func(v *command.Visit) error {
		digests, err := v.Tx.ChatDigests(ctx, []game.ChatID{v.Chat.ID})
		if err != nil {
			return err
		}
		company, err := companyOf(v)
		if err == nil {
			fight = painter(v).Fight(strconv.FormatUint(digests[v.Chat.ID], 16), &v.Chat.Feed, company)
		}
		return err
	})
	return fight, err
}

func companyOf(v *command.Visit) (company *view.Company, err error) {
	if !v.SeesOthers() {
		return company, nil
	}
	company = new(view.Company)
	if company.Friends, err = v.Friends(); err != nil && !storage.IsUnreadable(err) {
		return nil, err
	}
	var hitters []int64
	for _, hit := range v.Chat.Feed.Hits {
		hitters = append(hitters, int64(hit.User))
	}
	company.Names, err = v.Names(hitters)
	return company, err
}

func item(_ context.Context, v *command.Visit, c call) (view.Owned, error) {
	player, err := v.Player()
	if err != nil {
		return view.Owned{}, err
	}
	return painter(v).Owned(player.Owner, game.ItemID(c.number("id"))), nil
}

func deeds(ctx context.Context, v *command.Visit, c call) (view.Chronicle, error) {
	book, err := v.Tx.Book(ctx, v.Chat)
	if err != nil {
		return view.Chronicle{}, err
	}
	page := int(c.number("page"))
	entries, more := view.DeedsOn(book, page)
	var users []int64
	for _, e := range entries {
		users = append(users, e.Users...)
	}
	names, err := v.Names(users)
	return painter(v).Chronicle(entries, names, page, more), err
}

func bestiary(_ context.Context, v *command.Visit, _ call) (view.Bestiary, error) {
	return painter(v).Bestiary(), nil
}

func newspaper(ctx context.Context, v *command.Visit, _ call) (view.Newspaper, error) {
	book, err := v.Tx.Book(ctx, v.Chat)
	if err != nil || book.Newspaper == nil {
		return painter(v).Newspaper(nil, nil), err
	}
	names, err := v.Names(book.Newspaper.Users())
	return painter(v).Newspaper(book.Newspaper, names), err
}

func top(_ context.Context, v *command.Visit, c call) (view.Top, error) {
	period := screen.ThisWeek
	if c.query.Get("period") == "all" {
		period = screen.AllTime
	}
	if !v.SeesOthers() {
		return painter(v).Top(nil, period, true), nil
	}
	standings, err := v.Standings(period)
	return painter(v).Top(standings, period, false), err
}
