package command

import (
	"context"
	"hash"
	"maps"
	"slices"
	"time"

	"slovoboy/bot/chat"
	"slovoboy/game"
	"slovoboy/game/audience"
	"slovoboy/game/chronicle"
	"slovoboy/storage"
)

// UnitOfWork is the part of the game that one transaction has locked and loaded, and
// all that it has queued. Everything is written together, in a few statements.
type UnitOfWork struct {
	Tx *storage.Tx

	host      *Host
	catalogue *game.Catalogue
	// clock is the real time, and now is [Host.Now].
	clock, now time.Time
	keyed      hash.Hash

	chats map[game.ChatID]*storage.Chat
	// leagueCues are those that the league has been kept for, or has a job for.
	leagueCues map[game.ChatID]leagueCue
	// heroes holds nil for a hero who is known not to exist.
	heroes map[storage.HeroKey]*storage.Hero
	// books are held for the chats that post, and candidates for those whose week ends, until the next save.
	books      map[game.ChatID]*chronicle.Book
	candidates map[storage.ChatWeek][]*storage.Hero

	// newCards has the chats that post a card, each with the person whose update caused it.
	newCards map[game.ChatID]game.UserID

	entries []storage.OutboxEntry
	jobs    []storage.Job
	fights  []storage.Fight
	tally   audience.Tally
	ledgers map[audience.Date]*game.Ledger
	// withdrawn are the links of shades that work no more.
	withdrawn []game.ShadeLink
	// awake are the chats whose parked reports may go out.
	awake       []game.ChatID
	afterCommit AfterCommit
}

// Lock locks and loads the chats of these updates, in one statement.
func (w *UnitOfWork) Lock(ctx context.Context, updates []chat.Update) error {
	var ids []game.ChatID
	for _, u := range updates {
		if u.Move != nil {
			ids = append(ids, game.ChatID(u.Move.From), game.ChatID(u.Move.To))
		} else if u.Chat != 0 && !isBlocking(u) && !w.ignores(u) {
			ids = append(ids, game.ChatID(u.Chat))
		}
	}
	return w.lock(ctx, ids...)
}

func (w *UnitOfWork) lock(ctx context.Context, ids ...game.ChatID) error {
	ids = slices.DeleteFunc(ids, func(id game.ChatID) bool { return w.chats[id] != nil })
	if len(ids) == 0 {
		return nil
	}
	chats, err := w.Tx.LockChats(ctx, ids)
	if err != nil {
		return err
	}
	for _, c := range chats {
		w.catalogue.FollowChat(&c.Chat)
		w.chats[c.ID], w.leagueCues[c.ID] = c, leagueCueOf(c)
	}
	return nil
}

// chat returns a locked chat; for a group that has become a supergroup, that one.
func (w *UnitOfWork) chat(ctx context.Context, id game.ChatID) (*storage.Chat, error) {
	if err := w.lock(ctx, id); err != nil {
		return nil, err
	}
	if moved := w.chats[id].Presence.MovedTo; moved != 0 {
		id = moved
		if err := w.lock(ctx, id); err != nil {
			return nil, err
		}
	}
	return w.chats[id], nil
}

// Load reads the heroes who wrote these updates, in one statement. A hero who
// cannot be read is an error only for an update that turns out to need them. It also
// reads what the newspapers need, if the updates end a week.
func (w *UnitOfWork) Load(ctx context.Context, updates []chat.Update) error {
	var keys []storage.HeroKey
	for _, u := range updates {
		if from := author(u); from.ID != 0 && u.Chat != 0 {
			keys = append(keys, storage.HeroKey{Chat: game.ChatID(u.Chat), User: game.UserID(from.ID)})
		}
	}
	if err := w.load(ctx, keys...); err != nil && !storage.IsUnreadable(err) {
		return err
	}
	return w.loadWeeks(ctx, w.weeksEndedBy(updates))
}

func author(u chat.Update) chat.Person {
	switch {
	case u.Message != nil:
		return u.Message.From
	case u.Command != nil:
		return u.Command.From
	case u.Press != nil:
		return u.Press.From
	case u.Upload != nil:
		return u.Upload.From
	default:
		return chat.Person{}
	}
}

func (w *UnitOfWork) load(ctx context.Context, keys ...storage.HeroKey) error {
	var unknown []storage.HeroKey
	for _, key := range keys {
		if _, known := w.heroes[key]; !known {
			w.heroes[key] = nil
			unknown = append(unknown, key)
		}
	}
	heroes, err := w.Tx.Heroes(ctx, unknown)
	if err != nil { // A hero who is missing from the result may exist all the same.
		for _, key := range unknown {
			delete(w.heroes, key)
		}
	}
	for _, h := range heroes {
		w.catalogue.FollowHero(h.Hero)
		w.heroes[h.Key()] = h
	}
	return err
}

// hero returns a hero of a locked chat, or nil if there is none.
func (w *UnitOfWork) hero(ctx context.Context, in game.ChatID, user game.UserID) (*storage.Hero, error) {
	key := storage.HeroKey{Chat: in, User: user}
	err := w.load(ctx, key)
	return w.heroes[key], err
}

// Queue puts entries in the outbox.
func (w *UnitOfWork) Queue(entries ...storage.OutboxEntry) { w.entries = append(w.entries, entries...) }

// Answer answers a press once the transaction is committed.
func (w *UnitOfWork) Answer(answer chat.Answer) {
	w.afterCommit.Answers = append(w.afterCommit.Answers, answer)
}

// save writes everything. It may be called again, and must be before any
// statement that reads or moves what the unit of work holds.
func (w *UnitOfWork) save(ctx context.Context) error {
	heroes := slices.DeleteFunc(slices.Collect(maps.Values(w.heroes)), func(h *storage.Hero) bool { return h == nil })
	if err := w.writeCards(ctx); err != nil {
		return err
	}
	w.scheduleLeagues()
	if err := w.saveBooks(ctx); err != nil {
		return err
	}
	if err := w.Tx.SaveChats(ctx, slices.Collect(maps.Values(w.chats))); err != nil {
		return err
	}
	if err := w.Tx.SaveHeroes(ctx, heroes); err != nil {
		return err
	}
	if err := w.Tx.AddFights(ctx, w.fights, w.now); err != nil {
		return err
	}
	if err := w.Tx.AddTally(ctx, w.takeTally()); err != nil {
		return err
	}
	if err := w.Tx.DeleteShades(ctx, w.withdrawn...); err != nil {
		return err
	}
	if err := w.Tx.ReleaseReports(ctx, w.awake...); err != nil {
		return err
	}
	if err := w.Tx.Queue(ctx, w.entries); err != nil {
		return err
	}
	w.afterCommit.Entries = w.afterCommit.Entries || slices.ContainsFunc(w.entries, isUrgent)
	w.afterCommit.Jobs = w.afterCommit.Jobs || len(w.jobs) > 0
	err := w.Tx.Schedule(ctx, w.jobs)
	w.fights, w.withdrawn, w.awake, w.entries, w.jobs = nil, nil, nil, nil, nil
	return err
}

func isUrgent(entry storage.OutboxEntry) bool { return entry.Lane() == storage.Urgent }
