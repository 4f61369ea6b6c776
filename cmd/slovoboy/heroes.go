package main

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"slovoboy/game"
	"slovoboy/storage"
)

// heroLine is printed for other programs, so its fields stay.
type heroLine struct {
	ChatID   game.ChatID      `json:"chat_id"`
	UserID   game.UserID      `json:"user_id"`
	Name     string           `json:"name"`
	Level    int              `json:"level"`
	XP       int64            `json:"xp"`
	Gold     game.Gold        `json:"gold"`
	Messages map[string]int64 `json:"messages"`
	Hits     int64            `json:"hits"`
	Damage   int64            `json:"damage"`
	Items    []itemLine       `json:"items"`
	Left     bool             `json:"left"`
}

func lineOfHero(h *storage.Hero) heroLine {
	line := heroLine{h.Chat, h.User, h.Name, h.Level, h.XP, h.Gold, map[string]int64{}, h.Hits, h.Damage, []itemLine{}, h.HasLeft()}
	for kind := range game.KindCount {
		line.Messages[kind.String()] = h.Messages[kind]
	}
	for it := range h.Inventory.All() {
		line.Items = append(line.Items, lineOfItem(it, h.Inventory.Wears(it)))
	}
	return line
}

func runHeroes(ctx context.Context, con *console, args []string) error {
	flags := con.flags("heroes", "", "Prints every hero as one line of JSON. It works beside a running bot.", "slovoboy heroes -dsn slovoboy.db")
	dsn := con.dsnFlag(flags)
	if _, err := parse(flags, args, 0, 0); err != nil {
		return err
	}
	db, err := storage.OpenExisting(ctx, dsn())
	if errors.Is(err, storage.ErrEmpty) {
		fmt.Fprintln(con.err, "no heroes:", err)
		return nil
	} else if err != nil {
		return databaseError(err)
	}
	defer db.Close()
	out := bufio.NewWriter(con.out)
	lines := json.NewEncoder(out)
	err = db.View(ctx, func(tx *storage.Tx) error {
		return tx.EachHero(ctx, func(h *storage.Hero) error { return lines.Encode(lineOfHero(h)) })
	})
	return errors.Join(withRecordAdvice(err), out.Flush())
}
