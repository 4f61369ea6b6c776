package main

import (
	"context"
	"encoding/hex"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io"

	"slovoboy/cmd/internal/cli"
	"slovoboy/game"
	"slovoboy/storage"
)

var recordGroup = group{"slovoboy record", "Each command works beside a running bot.", "slovoboy record print -chat -1001234567890 -user 42", []subcommand{
	{"check", "name every record that cannot be read", runRecordCheck},
	{"print", "print a chat or a hero as JSON", runRecordPrint},
	{"reset", "replace what cannot be read of a chat or a hero", runRecordReset},
	{"rewind", "bring back a chat whose time has run ahead", runRecordRewind},
}}

func runRecordCheck(ctx context.Context, con *console, args []string) error {
	flags := con.flags("record check", "", "Reads every chat, chronicle, hero, inventory and fight, and names those that cannot be read.",
		"slovoboy record check")
	dsn := cli.DSN(flags, con.getenv)
	if _, err := cli.Parse(flags, args, 0, 0); err != nil {
		return err
	}
	err := viewDatabase(ctx, dsn(), func(tx *storage.Tx) error { return tx.CheckRecords(ctx) })
	if err == nil {
		fmt.Fprintln(con.out, "every record can be read")
	}
	return withRecordAdvice(err)
}

// withRecordAdvice adds the cure to an error about unreadable records.
func withRecordAdvice(err error) error {
	if !storage.IsUnreadable(err) {
		return err
	}
	return fmt.Errorf("%w\nto look at such a record or to reset it, see slovoboy record -h", err)
}

func viewDatabase(ctx context.Context, dsn string, work func(*storage.Tx) error) error {
	db, err := storage.OpenExisting(ctx, dsn)
	if err != nil {
		return cli.DatabaseError(err)
	}
	defer db.Close()
	return db.View(ctx, work)
}

// parseRecordKey adds -chat, and -user if a hero may be named, and reads the flags.
func parseRecordKey(flags *flag.FlagSet, args []string, hero bool) (key storage.HeroKey, err error) {
	flags.Int64Var((*int64)(&key.Chat), "chat", 0, "the chat's `id`, as the log gives it")
	if hero {
		flags.Int64Var((*int64)(&key.User), "user", 0, "the `id` of the person whose hero is meant; without it, the chat itself")
	}
	if _, err = cli.Parse(flags, args, 0, 0); err == nil && key.Chat == 0 {
		err = cli.Misuse(flags.Name(), "-chat is missing")
	}
	return key, err
}

func runRecordPrint(ctx context.Context, con *console, args []string) error {
	flags := con.flags("record print", "-chat ID [-user ID]",
		"Prints a chat, or a hero and their inventory: the stored bytes, and their fields or why they cannot be read.\n"+
			"The names under \"fields\" are for people to read, and may change with any release.",
		"slovoboy record print -chat -1001234567890 -user 42")
	dsn := cli.DSN(flags, con.getenv)
	key, err := parseRecordKey(flags, args, true)
	if err != nil {
		return err
	}
	return viewDatabase(ctx, dsn(), func(tx *storage.Tx) error {
		printed, err := printoutOf(ctx, tx, key)
		if err != nil {
			return err
		}
		return printed.write(con.out)
	})
}

// printout is a chat or a hero as `record print` shows it.
type printout struct {
	ChatID    game.ChatID                    `json:"chat_id"`
	UserID    game.UserID                    `json:"user_id,omitzero"`
	Name      string                         `json:"name,omitzero"`
	Columns   string                         `json:"columns,omitzero"`
	Error     string                         `json:"error,omitzero"`
	Chat      *printedRecord[storage.Chat]   `json:"chat,omitzero"`
	Hero      *printedRecord[game.Hero]      `json:"hero,omitzero"`
	Inventory *printedRecord[game.Inventory] `json:"inventory,omitzero"`
}

type printedRecord[T any] struct {
	Hex    string `json:"hex"`
	Error  string `json:"error,omitzero"`
	Fields *T     `json:"fields,omitzero"`
}

func printedOf[T any](record storage.Inspected[T]) *printedRecord[T] {
	return &printedRecord[T]{Hex: hex.EncodeToString(record.Bytes), Error: errorText(record.Err), Fields: record.Value}
}

func errorText(err error) string {
	if err == nil {
		return ""
	}
	return err.Error()
}

func printoutOf(ctx context.Context, tx *storage.Tx, key storage.HeroKey) (printout, error) {
	p := printout{ChatID: key.Chat, UserID: key.User}
	if key.User == 0 {
		c, err := tx.InspectChat(ctx, key.Chat)
		p.Chat = printedOf(c)
		return p, explainAbsence(err)
	}
	h, err := tx.InspectHero(ctx, key)
	if err != nil {
		return p, explainAbsence(err)
	}
	p.Name, p.Columns, p.Error = h.Outline.Name, h.Columns, errorText(h.Err)
	p.Hero, p.Inventory = printedOf(h.Record), printedOf(h.Inventory)
	return p, nil
}

func explainAbsence(err error) error {
	if errors.Is(err, storage.ErrNoRecord) {
		return fmt.Errorf("%w; check the ids, and that a group's has its minus sign", err)
	}
	return err
}

func (p printout) write(w io.Writer) error {
	out := json.NewEncoder(w)
	out.SetIndent("", "  ")
	out.SetEscapeHTML(false)
	return out.Encode(p)
}
