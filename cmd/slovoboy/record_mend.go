package main

import (
	"context"
	"errors"
	"fmt"
	"time"

	"slovoboy/cmd/internal/cli"
	"slovoboy/content/publish"
	"slovoboy/game"
	"slovoboy/storage"
)

// resetOptions say what `record reset` may replace besides damage.
type resetOptions struct{ newer, all bool }

// allow refuses to reset a record that is sound, or that a newer release can read.
func (o resetOptions) allow(problem error) error {
	switch {
	case o.all:
		return nil
	case problem == nil:
		return errors.New("the record is sound; add -all to begin it anew all the same")
	case errors.Is(problem, storage.ErrNewerFormat) && !o.newer:
		return fmt.Errorf("%w; run the newer release, or add -newer if none has ever run here", problem)
	}
	return nil
}

func runRecordReset(ctx context.Context, con *console, args []string) error {
	flags := con.flags("record reset", "-chat ID [-user ID]",
		"Replaces what cannot be read, and prints what was stored before. A hero keeps their name, level and\n"+
			"experience, and whichever of their record and inventory is sound. A chat begins anew, and keeps its heroes;\n"+
			"if only its chronicle is damaged, only that is emptied.",
		"slovoboy record reset -chat -1001234567890 -user 42 > before.json")
	dsn := cli.DSN(flags, con.getenv)
	var options resetOptions
	flags.BoolVar(&options.newer, "newer", false, "also replace a record that seems to be from a newer release")
	flags.BoolVar(&options.all, "all", false, "keep nothing of the record, even if it is sound")
	key, err := parseRecordKey(flags, args, true)
	if err != nil {
		return err
	}
	var before printout
	err = updateDatabase(ctx, dsn(), func(tx *storage.Tx) (err error) {
		if before, err = printoutOf(ctx, tx, key); err != nil {
			return err
		}
		if key.User == 0 {
			return resetChat(ctx, con, tx, key.Chat, options)
		}
		return resetHero(ctx, tx, key, options)
	})
	if err != nil {
		return err
	}
	fmt.Fprintln(con.err, "the record is reset, and the bot will play the updates that were held for it")
	return before.write(con.out)
}

// updateDatabase runs work on a database that exists already.
func updateDatabase(ctx context.Context, dsn string, work func(*storage.Tx) error) error {
	if err := viewDatabase(ctx, dsn, func(*storage.Tx) error { return nil }); err != nil {
		return err
	}
	db, err := openDatabase(ctx, dsn)
	if err != nil {
		return err
	}
	defer db.Close()
	return db.Update(ctx, work)
}

func resetChat(ctx context.Context, con *console, tx *storage.Tx, id game.ChatID, options resetOptions) error {
	stored, err := tx.InspectChat(ctx, id)
	if err != nil {
		return err
	}
	_, bookErr := tx.Book(ctx, &storage.Chat{ID: id})
	if bookErr != nil && !storage.IsUnreadable(bookErr) {
		return bookErr
	}
	if err := options.allow(errors.Join(stored.Err, bookErr)); err != nil {
		return err
	}
	if bookErr != nil || options.all {
		if err := tx.DeleteBook(ctx, id); err != nil {
			return err
		}
	}
	if stored.Err == nil && !options.all {
		return nil // Only the chronicle was damaged.
	}
	// Writing the chat locks it, which covers its heroes too.
	if err := tx.SaveChats(ctx, []*storage.Chat{{ID: id, Presence: storage.Presence{Greeted: true}}}); err != nil {
		return err
	}
	if err := tx.DeleteShadeOf(ctx, id); err != nil {
		return err
	}
	heroes, err := tx.HeroesOfChat(ctx, id)
	if err := con.warnIfUnreadable(err); err != nil {
		return err
	}
	for _, h := range heroes {
		h.JoinBlankChat()
	}
	return tx.SaveHeroes(ctx, heroes)
}

func resetHero(ctx context.Context, tx *storage.Tx, key storage.HeroKey, options resetOptions) error {
	chats, err := tx.LockChats(ctx, []game.ChatID{key.Chat})
	if err != nil {
		return withRecordAdvice(err)
	}
	stored, err := tx.InspectHero(ctx, key)
	if err != nil {
		return err
	}
	if err := options.allow(errors.Join(stored.Err, stored.Record.Err, stored.Inventory.Err)); err != nil {
		return err
	}
	catalogue, err := new(publish.Live).Catalogue(ctx, tx)
	if err != nil {
		return err
	}
	scene := &game.Scene{Catalogue: catalogue, Chat: &chats[0].Chat, Now: max(chats[0].Time, game.At(time.Now()))}
	h := &storage.Hero{Chat: key.Chat, LeftAt: stored.LeftAt, Banned: stored.Banned, SitsOut: stored.SitsOut}
	if options.all {
		h.Hero, h.Inventory = scene.NewHero(key.User, stored.Outline.Name)
	} else {
		h.Hero, h.Inventory = scene.RebuildHero(&stored.Outline, stored.Record.Value, stored.Inventory.Value)
	}
	return tx.SaveHeroes(ctx, []*storage.Hero{h})
}

// warnIfUnreadable prints an error about unreadable records, and returns any other.
func (con *console) warnIfUnreadable(err error) error {
	if !storage.IsUnreadable(err) {
		return err
	}
	fmt.Fprintln(con.err, "warning:", withRecordAdvice(err))
	return nil
}

func runRecordRewind(ctx context.Context, con *console, args []string) error {
	flags := con.flags("record rewind", "-chat ID",
		"Brings a chat back to this machine's time, with its heroes, after a message with a wrong date has moved it\n"+
			"ahead. All that was earned is kept.",
		"slovoboy record rewind -chat -1001234567890")
	dsn := cli.DSN(flags, con.getenv)
	key, err := parseRecordKey(flags, args, false)
	if err != nil {
		return err
	}
	var was game.Time
	now := game.At(time.Now())
	err = updateDatabase(ctx, dsn(), func(tx *storage.Tx) (err error) {
		was, err = rewindChat(ctx, con, tx, key.Chat, now)
		return err
	})
	switch {
	case err != nil:
		return withRecordAdvice(err)
	case was > now:
		fmt.Fprintf(con.out, "rewound chat %d from %s\n", key.Chat, was.In(time.UTC).Format(time.RFC3339))
	default:
		fmt.Fprintf(con.out, "chat %d is not ahead of this machine's clock\n", key.Chat)
	}
	return nil
}

// rewindChat returns the time that the chat had.
func rewindChat(ctx context.Context, con *console, tx *storage.Tx, id game.ChatID, now game.Time) (game.Time, error) {
	if _, err := tx.InspectChat(ctx, id); err != nil {
		return 0, explainAbsence(err)
	}
	chats, err := tx.LockChats(ctx, []game.ChatID{id})
	if err != nil {
		return 0, err
	}
	heroes, err := tx.HeroesOfChat(ctx, id)
	if err := con.warnIfUnreadable(err); err != nil {
		return 0, err
	}
	owners := make([]*game.Owner, len(heroes))
	for i, h := range heroes {
		if err := con.warnIfUnreadable(tx.OpenInventory(ctx, h)); err != nil {
			return 0, err
		}
		h.LeftAt = min(h.LeftAt, now)
		owners[i] = &game.Owner{Hero: h.Hero, Inventory: h.Inventory}
	}
	was := chats[0].Time
	if !chats[0].Rewind(now, owners) {
		return was, nil
	}
	if err := tx.SaveChats(ctx, chats); err != nil {
		return 0, err
	}
	return was, tx.SaveHeroes(ctx, heroes)
}
