package main

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"slovoboy/cmd/internal/cli"
	"slovoboy/cmd/internal/terminal"
	"slovoboy/content"
	"slovoboy/content/publish"
	"slovoboy/game"
	"slovoboy/game/chronicle"
	"slovoboy/game/lang"
	"slovoboy/storage"
)

// heroLine is printed for other programs, so its fields stay.
type heroLine struct {
	ChatID   game.ChatID      `json:"chat_id"`
	UserID   game.UserID      `json:"user_id"`
	Name     string           `json:"name"`
	Level    int              `json:"level"`
	Stars    int              `json:"stars"`
	XP       int64            `json:"xp"`
	Gold     game.Gold        `json:"gold"`
	Messages map[string]int64 `json:"messages"`
	Hits     int64            `json:"hits"`
	Damage   int64            `json:"damage"`
	Items    []itemLine       `json:"items"`
	Calling  string           `json:"calling"`
	// Left is set for anyone who is out of the chat's game. LeftAt, Banned and SitsOut say why.
	Left    bool      `json:"left"`
	LeftAt  game.Time `json:"left_at"`
	Banned  bool      `json:"banned"`
	SitsOut bool      `json:"sits_out"`
}

func lineOfHero(h *storage.Hero, catalogue *game.Catalogue) heroLine {
	catalogue.FollowUniques(h.Hero, h.Inventory)
	line := heroLine{h.Chat, h.User, h.Name, h.Level, catalogue.StarsOf(h.Hero), h.XP, h.Gold, map[string]int64{}, h.Hits, h.Damage, []itemLine{}, "", !h.Listed(), h.LeftAt, h.Banned, h.SitsOut}
	if kind, called := catalogue.Settings.CallingOf(h.Hero); called {
		line.Calling = kind.String()
	}
	for kind := range game.KindCount {
		line.Messages[kind.String()] = h.Messages[kind]
	}
	for it := range h.Inventory.All() {
		line.Items = append(line.Items, lineOfItem(it, h.Inventory.Wears(it), lang.Russian))
	}
	return line
}

func runHeroes(ctx context.Context, con *console, args []string) error {
	flags := con.flags("heroes", "", "Prints every hero as one line of JSON. It works beside a running bot.", "slovoboy heroes -dsn slovoboy.db")
	dsn := cli.DSN(flags, con.getenv)
	if _, err := cli.Parse(flags, args, 0, 0); err != nil {
		return err
	}
	return printLines(ctx, con, dsn(), "heroes", func(tx *storage.Tx, lines *json.Encoder) error {
		catalogue, err := new(publish.Live).Catalogue(ctx, tx)
		if err != nil { // The heroes are still listed: content decides only their stars, their uniques' tier and an unchosen calling.
			catalogue = content.Shipped()
		}
		return tx.EachHero(ctx, func(h *storage.Hero) error { return lines.Encode(lineOfHero(h, catalogue)) })
	})
}

func runChats(ctx context.Context, con *console, args []string) error {
	flags := con.flags("chats", "", "Prints every chat, with its chronicle, as one line of JSON. It works beside a running bot.", "slovoboy chats -dsn slovoboy.db")
	dsn := cli.DSN(flags, con.getenv)
	if _, err := cli.Parse(flags, args, 0, 0); err != nil {
		return err
	}
	return printLines(ctx, con, dsn(), "chats", func(tx *storage.Tx, lines *json.Encoder) error {
		return tx.EachChat(ctx, func(c *storage.Chat, book *chronicle.Book) error {
			return lines.Encode(terminal.StateOf(c.ID, &c.Chat, book))
		})
	})
}

// printLines prints JSON lines from one snapshot of the database.
func printLines(ctx context.Context, con *console, dsn, what string, list func(*storage.Tx, *json.Encoder) error) error {
	db, err := storage.OpenExisting(ctx, dsn)
	if errors.Is(err, storage.ErrEmpty) {
		fmt.Fprintf(con.err, "no %s: %v\n", what, err)
		return nil
	} else if err != nil {
		return cli.DatabaseError(err)
	}
	defer db.Close()
	out := bufio.NewWriter(con.out)
	err = db.View(ctx, func(tx *storage.Tx) error { return list(tx, json.NewEncoder(out)) })
	return errors.Join(withRecordAdvice(err), out.Flush())
}
