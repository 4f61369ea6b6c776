package game

import (
	"slices"

	"slovoboy/game/award"
	"slovoboy/game/story"
)

// duelsAtOnce keeps a chat readable.
const duelsAtOnce = 3

func sideFor(h *Hero) Side {
	return Side{User: h.User, Name: h.Name, Level: h.Level, Gear: h.Gear}
}

// sideOf returns the side that a person is on, or -1.
func (d *Duel) sideOf(user UserID) int {
	return slices.IndexFunc(d.Sides[:], func(side Side) bool { return side.User == user })
}

// Duel returns the chat's unfinished duel with that id, or nil.
func (chat *Chat) Duel(id int64) *Duel {
	if i := slices.IndexFunc(chat.Duels, func(d Duel) bool { return d.ID == id }); i >= 0 {
		return &chat.Duels[i]
	}
	return nil
}

// Challenge offers a duel.
func (sc *Scene) Challenge(challenger, rival *Hero) (*Duel, error) {
	chat := sc.Chat
	switch {
	case chat.Preferences.Paused:
		return nil, Paused
	case challenger.User == rival.User:
		return nil, SelfDuel
	case slices.ContainsFunc(chat.Duels, func(d Duel) bool { return d.sideOf(challenger.User) >= 0 || d.sideOf(rival.User) >= 0 }):
		return nil, InDuel
	case len(chat.Duels) >= duelsAtOnce:
		return nil, TooManyDuels
	}
	chat.DuelCount++
	chat.Duels = append(chat.Duels, Duel{ID: chat.DuelCount, Sides: [2]Side{sideFor(challenger), sideFor(rival)}, Mover: 1})
	d := chat.Duel(chat.DuelCount)
	sc.await(d)
	return d, nil
}

func (sc *Scene) await(d *Duel) {
	d.Moves++
	d.Deadline = sc.Now.Add(sc.Catalogue.Settings.DuelMoveSeconds)
}

// Move is a player's press in a duel. Moves is the count that they saw.
type Move struct {
	User  UserID
	Moves int64
	// Skill is nil for a plain strike, and for accepting the challenge.
	Skill *Skill
}

// offerMoves is the count of moves that an offer's buttons carry.
const offerMoves = 1

// Move accepts a challenge or, once the duel runs, plays a turn. A post cannot be edited
// as often as people move, so the mover may press on any earlier one but the offer.
func (sc *Scene) Move(d *Duel, move Move, log *Log) error {
	switch side := d.sideOf(move.User); {
	case side < 0:
		return NotYourDuel
	case d.Over():
		return DuelOver
	case move.Moves != d.Moves && (move.Moves <= offerMoves || move.Moves > d.Moves):
		return Stale
	case side != d.Mover:
		return NotYourMove
	case d.State == Offered:
		d.begin(sc.Catalogue)
	default:
		if err := d.play(&Arena{Catalogue: sc.Catalogue, Dice: sc.Dice, Log: log}, move.Skill); err != nil {
			return err
		}
	}
	sc.await(d)
	return nil
}

// CanWithdraw returns the refusal that [Duel.Withdraw] would give, or nil.
func (d *Duel) CanWithdraw(user UserID) error {
	switch {
	case d.sideOf(user) < 0:
		return NotYourDuel
	case d.Over():
		return DuelOver
	default:
		return nil
	}
}

// Withdraw ends a duel at either side's wish: an offer is declined, and a
// running duel is lost.
func (d *Duel) Withdraw(user UserID) error {
	if err := d.CanWithdraw(user); err != nil {
		return err
	}
	if d.State == Offered {
		d.State = Declined
	} else {
		d.State, d.Mover = Yielded, 1-d.sideOf(user)
	}
	return nil
}

// TimeOut ends a duel whose mover has stayed silent.
func (d *Duel) TimeOut() {
	if d.State == Offered {
		d.State = Unanswered
		return
	}
	d.State, d.Mover = Forfeited, 1-d.Mover
}

// Close takes a finished duel off the chat's list, which d must not be used
// after, and writes the result to the heroes of its two sides.
func (sc *Scene) Close(d *Duel, sides [2]*Hero) {
	closed := *d
	sc.Chat.Duels = slices.DeleteFunc(sc.Chat.Duels, func(other Duel) bool { return other.ID == closed.ID })
	if closed.State >= Decided {
		winner, loser := sides[closed.Mover], sides[1-closed.Mover]
		sc.count(winner, award.Duels)
		sc.count(loser, award.Duels)
		winner.DuelsWon++
		loser.DuelsLost++
		sc.countDeed(winner, Duellist)
		sc.note(story.Tale{Topic: story.Duel, Hero: unnamed(winner.User), Friend: unnamed(loser.User)})
	}
}
