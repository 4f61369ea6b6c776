package main

import (
	"context"
	"sync/atomic"

	"slovoboy/game/balance/rivalry"
)

func (s *study) playLeague(ctx context.Context) error {
	catalogue, err := s.wholeGame()
	if err != nil {
		return err
	}
	var days atomic.Int64
	hide := s.showBar(s.days, func() (int64, string) { return days.Load(), "playing days" })
	result, err := rivalry.Play(ctx, catalogue, rivalry.Plan{Chats: s.league, Days: s.days, Seed: s.grid.Seed, DayDone: func() { days.Add(1) }})
	if hide(); err != nil {
		return err
	}
	return s.printer.Rivalry(result)
}
