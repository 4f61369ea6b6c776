package command

import (
	"context"
	"encoding/binary"
	"fmt"

	"slovoboy/bot/chat"
	"slovoboy/game"
	"slovoboy/game/balance"
	"slovoboy/game/league"
	"slovoboy/storage"
)

// The rows of the league are shared between chats, so no message touches them. Whatever
// changes a chat's cue leaves a job, in the same transaction.

// The jobs of the league. Both call [UnitOfWork.KeepLeague].
const (
	JobLeague = "league"
	// JobNewspaper then posts a newspaper that has waited for its table.
	JobNewspaper = "newspaper"
)

// leagueCue is the game's, whether the bot is in the chat, and whether that may be anybody's rival.
type leagueCue struct {
	game.LeagueCue
	hears, listed bool
}

func leagueCueOf(c *storage.Chat) leagueCue {
	p := &c.Presence
	hears := p.Heard && chat.Status(p.Status) != chat.Gone
	return leagueCue{c.LeagueCue(), hears, hears && !chat.ID(c.ID).Private() && !c.Preferences.LeftLeague && !c.Preferences.Paused}
}

func leagueJob(kind string, in game.ChatID) storage.Job {
	return storage.Job{Key: fmt.Sprintf("%s:%d", kind, in), Kind: kind, Chat: in}
}

// scheduleLeagues leaves a job for each chat whose cue has changed since it was locked.
func (w *UnitOfWork) scheduleLeagues() {
	for id, c := range w.chats {
		if cue := leagueCueOf(c); cue != w.leagueCues[id] && c.Presence.MovedTo == 0 {
			w.leagueCues[id], w.jobs = cue, append(w.jobs, leagueJob(JobLeague, id))
		}
	}
}

// KeepLeague does the work of a job of that kind.
func (w *UnitOfWork) KeepLeague(ctx context.Context, in game.ChatID, kind string) error {
	r, err := w.request(ctx, in, Origin{})
	if err != nil {
		return err
	}
	if err := r.keepLeague(); err != nil || kind != JobNewspaper {
		return err
	}
	if r.chat.History.NewspaperWaits || !r.chat.Speaks() { // A backlog can bring the next issue meanwhile.
		return nil
	}
	return r.postNewspaper()
}

// postNewspaperWithTable leaves the post to a job while last week's table has yet to be settled.
func (r *request) postNewspaperWithTable() error {
	if !r.chat.AwaitsRivals() {
		return r.postNewspaper()
	}
	r.jobs = append(r.jobs, leagueJob(JobNewspaper, r.chat.ID))
	return nil
}

// keepLeague brings the chat's tables up to date, and then what others see of it.
func (r *request) keepLeague() error {
	c := r.chat
	book, err := r.heldBook()
	if book == nil {
		return err
	}
	others := game.Others{Self: r.companyID(), Simulate: balance.Wander}
	if others.Companies, err = r.Tx.Companies(r.ctx, book.League.RealRivals()); err != nil {
		return err
	}
	if c.AwaitsRivals() {
		near, err := r.Tx.CompaniesNear(r.ctx, others.Self, c.Day.Week, c.Form(c.Day.Week))
		if err != nil {
			return err
		}
		others.Companies = append(near, others.Companies...)
	}
	r.scene.KeepLeague(book, others)
	r.leagueCues[c.ID] = leagueCueOf(c)
	if err := r.publishShade(); err != nil {
		return err
	}
	return r.publishCompany(others.Self)
}

// publishCompany writes what other chats see. Self is the company that the chat's present id would have.
func (r *request) publishCompany(self league.ID) error {
	company := r.chat.InLeague()
	if self != company.ID {
		if err := r.Tx.RetireCompany(r.ctx, self); err != nil {
			return err
		}
	}
	switch {
	case r.id().Private():
		return nil
	case r.chat.Preferences.LeftLeague:
		return r.Tx.RetireCompany(r.ctx, company.ID)
	case !r.leagueCues[r.chat.ID].listed:
		company.Week = 0
	}
	return r.Tx.SaveCompany(r.ctx, &company)
}

// companyID returns the id that the chat gets if it has none.
func (r *request) companyID() league.ID {
	return league.ID(binary.BigEndian.Uint64(r.keyedHash('l', int64(r.chat.ID), 0, ""))>>1 | 1)
}

// League returns the chat's tables with the marks that have come in. In the chat, it has
// none if the chronicle cannot be read.
func (v *Visit) League() (tables league.Tables, err error) {
	r := v.request
	if v.inChat && r.chat.AwaitsRivals() { // The command may be the first of the week.
		if err := r.keepLeague(); err != nil {
			return tables, err
		}
	}
	book, err := v.Book()
	if book == nil {
		return tables, err
	}
	companies, err := r.Tx.Companies(r.ctx, book.League.RealRivals())
	return league.Tables{Current: r.scene.TableNow(book.League.Current, companies), Last: r.scene.TableNow(book.League.Last, companies)}, err
}
