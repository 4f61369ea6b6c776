package command

import (
	"context"
	"time"

	"slovoboy/bot/chat"
	"slovoboy/bot/screen"
	"slovoboy/game"
	"slovoboy/storage"
)

// Play applies one update that has not been seen before.
func (w *UnitOfWork) Play(ctx context.Context, u chat.Update) error {
	switch {
	case u.Move != nil:
		return w.Move(ctx, game.ChatID(u.Move.From), game.ChatID(u.Move.To))
	case u.Chat == 0 && u.Press != nil:
		w.Answer(chat.Answer{Query: u.Press.Query, User: u.Press.From.ID, Text: screen.In("").Plain("press.unknown")})
		return nil
	case u.Chat == 0, w.ignores(u):
		return nil
	case isBlocking(u):
		return w.followAccess(ctx, game.ChatID(u.Chat), u.Status.Now)
	}

	from := author(u)
	origin := Origin{Update: u.ID, User: from.ID}
	switch {
	case u.Message != nil:
		origin.Topic = u.Message.Topic
	case u.Command != nil:
		origin.setPlace(u.Command.Place)
	case u.Press != nil:
		origin.setPlace(u.Press.Place)
		origin.Query = u.Press.Query
	}
	r, err := w.request(ctx, game.ChatID(u.Chat), origin)
	if err != nil {
		return err
	}
	r.name, r.ownLanguage = from.Name, from.Language
	r.expireAllowances()
	r.adoptLanguage(from)
	if u.Press == nil {
		if err := r.advance(u); err != nil {
			return err
		}
	}
	if err := r.followRoster(u); err != nil {
		return err
	}
	if u.Message != nil && r.writerStanding().may(play) != allowed {
		return nil
	}
	if err := r.expireDuels(); err != nil {
		return err
	}
	if u.Message != nil || u.Command != nil {
		if err := r.noteTalk(); err != nil {
			return err
		}
	}
	switch {
	case u.Message != nil:
		return r.message(u.Message, u.Date)
	case u.Command != nil:
		return r.command(u.Command)
	case u.Press != nil:
		return r.press(u.Press.Data)
	case u.Upload != nil:
		r.upload(u.Upload)
		return nil
	case u.Status != nil && r.id() == u.Chat:
		return r.statusChanged(*u.Status)
	default:
		return nil
	}
}

// message plays something that a person said.
func (r *request) message(m *chat.Message, sent time.Time) error {
	h, err := r.heroOf(m.From)
	if err != nil {
		return err
	}
	counted := h.Messages
	first := firstMessage{ofHero: counted == [game.KindCount]int64{}, ofChat: !r.chat.Presence.Heard}
	r.chat.Presence.Heard = true
	kind, _ := game.ParseKind(string(m.Kind))
	content, album := r.fingerprints(r.Update, m)
	turn := r.scene.Strike(h.Hero, game.Message{
		Kind: kind, Content: content, Album: album, Forwarded: m.Forwarded, ReplyTo: game.UserID(m.ReplyTo), AnswersBot: m.AnswersBot,
	})
	if h.Messages != counted { // A pause, and the later parts of an album, count for nothing.
		r.countMessage(h.Hero, sent, first)
	}
	if hit := h.Last.Hit; turn.Played && h.Last.Refusal == "" {
		r.addToFeed(turn, storage.FeedHit{User: h.User, Kind: hit.Kind, Damage: hit.Damage, Crit: hit.Crit > 1})
	}
	if err := r.follow(h, turn); err != nil {
		return err
	}
	return r.speakUp()
}

// addToFeed keeps a turn's hit for the Mini App, if that is on.
func (r *request) addToFeed(turn game.Turn, hit storage.FeedHit) {
	if r.host.AppLink == nil {
		return
	}
	if hit.Monster = r.chat.Monster.Number; turn.Ended != nil {
		hit.Monster = turn.Ended.Number
	}
	r.chat.Feed.Add(hit)
}

// follow does what a turn of the fight leaves to be done.
func (r *request) follow(h *storage.Hero, turn game.Turn) error {
	r.closeWindUp(r.chat, r.headlines.blow)
	if turn.Played {
		defer r.showTurn() // Deferred, because the loot can add news.
	}
	switch {
	case turn.Ended == nil:
	case r.chat.Ending.Shade != 0: // The simulator cannot replay it, so its record is not kept.
		r.sendShadeHome(r.chat.Ending)
	default:
		r.fights = append(r.fights, storage.Fight{Chat: r.chat.ID, FightSummary: turn.Ended})
	}
	if !turn.NeedsInventory() {
		return nil
	}
	owner, err := r.open(h)
	if err == nil {
		owner.Finish(turn)
	}
	return err
}
