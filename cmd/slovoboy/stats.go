package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"slovoboy/bot/jobs"
	"slovoboy/bot/report"
	"slovoboy/bot/service"
	"slovoboy/cmd/internal/cli"
	"slovoboy/cmd/internal/terminal"
	"slovoboy/content"
	"slovoboy/content/publish"
	"slovoboy/game/audience"
	"slovoboy/game/lang"
	"slovoboy/storage"
)

func runStats(ctx context.Context, con *console, args []string) error {
	flags := con.flags("stats", "[flags]",
		"Tells how many chats and players are active, who comes back, and where gold goes.\nDays follow $TIMEZONE. It works beside a running bot.",
		"slovoboy stats -chart audience.png")
	asJSON := flags.Bool("json", false, "print one JSON object, with each day, talent, unique and monster")
	chart := flags.String("chart", "", "draw the last 30 days in this PNG `file`")
	dsn := cli.DSN(flags, con.getenv)
	if _, err := cli.Parse(flags, args, 0, 0); err != nil {
		return err
	}
	zone, err := con.zone()
	if err != nil {
		return err
	}
	a, err := readAudience(ctx, con, dsn(), time.Now().In(zone))
	if err != nil {
		return cli.DatabaseError(err)
	}
	english := report.In(lang.English)
	if err := cli.WriteChart(*chart, func() ([]byte, error) { return english.AudienceChart(a) }); err != nil {
		return err
	}
	if *asJSON {
		return terminal.JSON{Out: con.out}.Audience(a)
	}
	_, err = fmt.Fprintln(con.out, english.Audience(a))
	return err
}

func readAudience(ctx context.Context, con *console, dsn string, now time.Time) (*report.Audience, error) {
	db, err := storage.OpenExisting(ctx, dsn)
	if errors.Is(err, storage.ErrEmpty) {
		fmt.Fprintln(con.err, "nobody has played:", err)
		today := audience.DateOf(now)
		return &report.Audience{Catalogue: content.Shipped(), Tally: audience.Tally{}.Span(today-report.ReadDays+1, today)}, nil
	} else if err != nil {
		return nil, err
	}
	defer db.Close()
	catalogue, err := storage.Read(ctx, db, new(publish.Live).Catalogue)
	if err != nil {
		return nil, err
	}
	return jobs.ReadAudience(ctx, db, catalogue, now)
}

// zone returns the operator's time zone.
func (con *console) zone() (*time.Location, error) {
	zone, err := time.LoadLocation(cmp.Or(con.getenv("TIMEZONE"), service.DefaultZone))
	if err != nil {
		return nil, fmt.Errorf("TIMEZONE: %w; use a name from the tz database, such as %s", err, service.DefaultZone)
	}
	return zone, nil
}
