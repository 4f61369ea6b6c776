package command

import (
	"slovoboy/bot/screen"
	"slovoboy/game"
	"slovoboy/storage"
)

const topSize = 10

// standings returns the leaders, with the asker's own place if it is below theirs.
func (r *request) standings(period screen.Period) (standings []screen.Standing, err error) {
	leaders, err := r.leaders(period)
	if err != nil {
		return nil, err
	}
	listed := false
	for i, h := range leaders {
		standings = append(standings, screen.Standing{Place: i + 1, Hero: h.Hero})
		listed = listed || h.User == game.UserID(r.User)
	}
	if listed {
		return standings, nil
	}
	own, err := r.ownStanding(period)
	if own.Place != 0 {
		standings = append(standings, own)
	}
	return standings, err
}

func (r *request) leaders(period screen.Period) ([]*storage.Hero, error) {
	if period == screen.ThisWeek {
		return r.Tx.TopOfWeek(r.ctx, r.chat.ID, r.scene.Today().Week, topSize)
	}
	return r.Tx.TopOfAllTime(r.ctx, r.chat.ID, topSize)
}

// ownStanding returns the asker's standing, whose place is zero if they have none.
func (r *request) ownStanding(period screen.Period) (screen.Standing, error) {
	h, err := r.hero(r.ctx, r.chat.ID, game.UserID(r.User))
	if err != nil || h == nil {
		return screen.Standing{}, err
	}
	own := screen.Standing{Hero: h.Hero}
	if period == screen.ThisWeek {
		own.Place, err = r.Tx.PlaceOfWeek(r.ctx, h, r.scene.Today().Week)
	} else {
		own.Place, err = r.Tx.PlaceOfAllTime(r.ctx, h)
	}
	return own, err
}
