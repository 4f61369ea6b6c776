package main

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"sync/atomic"

	"slovoboy/bot/screen"
	"slovoboy/cmd/internal/cli"
	"slovoboy/cmd/internal/terminal"
	"slovoboy/content"
	"slovoboy/game"
	"slovoboy/game/balance/year"
)

// habits are the words of a cast file's column habit. The parts can be joined with +.
var habits = map[string]year.Habit{
	"passive": year.Passive, "keen": year.Keen,
	"shops": year.Shops, "reforges": year.Reforges, "prepares": year.Prepares, "casts": year.Casts, "builds": year.Builds,
	"answers": year.Answers,
}

func (s *study) readCast() (cast []year.Person, err error) {
	talkers, problems := content.ReadCast(s.cast, content.CastLimits{
		People: year.MostPeople, PerDay: year.MostPerDay, Habits: slices.Sorted(maps.Keys(habits)),
	})
	for _, warning := range problems.Warnings {
		s.note("warning: %s", warning)
	}
	for _, problem := range problems.Errors {
		s.note("%s", problem)
	}
	if len(problems.Errors) > 0 {
		return nil, fmt.Errorf("-chat %s cannot be played", s.cast)
	}
	for _, t := range talkers {
		person := year.Person{Name: t.Name, PerDay: t.PerDay, Mix: t.Mix}
		for _, word := range t.Habits {
			person.Habit |= habits[word]
		}
		cast = append(cast, person)
	}
	return cast, nil
}

func (s *study) playChat(ctx context.Context) error {
	cast, castErr := s.readCast()
	catalogue, err := s.wholeGame()
	if err := errors.Join(castErr, err); err != nil {
		return err
	}
	var days atomic.Int64
	plan := year.Plan{Cast: cast, Days: s.days, Seed: s.grid.Seed, DayDone: func() { days.Add(1) }}
	if plan.Messages() > year.MostMessages {
		return fmt.Errorf("the cast would write %.0f messages, and the limit is %d; lower -days", plan.Messages(), year.MostMessages)
	}
	if s.posts != "" {
		language, err := cli.Language("balanceall", catalogue.Languages, s.posts)
		if err != nil {
			return err
		}
		names := screen.Names{}
		for i, person := range cast {
			names[game.UserID(i+1)] = person.Name
		}
		plan.Watch = func(post year.Post) { s.printPost(screen.Speaking(language), post, names) }
	}
	hide := s.showBar(s.days, func() (int64, string) { return days.Load(), "playing days" })
	result, err := year.Play(ctx, catalogue, plan)
	if hide(); err != nil {
		return err
	}
	return errors.Join(s.printer.Year(result), cli.WriteChart(s.chart, func() ([]byte, error) { return terminal.YearChart(result) }))
}

// printPost prints a post as the chat would read it.
func (s *study) printPost(view screen.View, post year.Post, names screen.Names) {
	var drawn *screen.Page
	switch post.Kind {
	case game.OccasionPost:
		if post.Epilogue != nil {
			drawn = view.Epilogue(post.Scene, post.Epilogue, names)
		} else {
			drawn = view.Occasions(post.Scene, post.Occasions, &post.Script)
		}
	case game.WindUpPost:
		drawn = view.WindUp(post.Scene)
	case game.NewspaperPost:
		drawn = view.Newspaper(post.Scene, post.Newspaper, names, &post.Script)
	default:
		drawn = view.Card(post.Scene, post.Scene.PostedCard(), "", "")
	}
	fmt.Fprintf(s.out, "=== day %d, %s\n%s\n\n", post.Day, post.Scene.Now.In(post.Scene.Zone).Format("Mon 15:04"), drawn.Text())
}
