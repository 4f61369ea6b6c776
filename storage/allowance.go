package storage

import "slovoboy/game"

// Allowance says how much one person has lately asked of the bot in a chat. It
// is stored with the chat, whose lock makes it exact across processes. Its times
// are Unix milliseconds of the real clock.
type Allowance struct {
	// Person is a keyed hash of the person's id. The id itself is not stored,
	// because /forgetme finds only the chats where a person has a hero.
	Person game.Fingerprint
	// DoubleTapUntil is the time until which a press counts as a second tap.
	DoubleTapUntil int64
	// Commands, Presses and PublicPosts are the times at which these three
	// allowances will be full again.
	Commands, Presses, PublicPosts int64
	// WarnedUntil is the time until which the person is not told again to slow down.
	WarnedUntil int64
}

func (c *coder) allowance(a *Allowance) {
	integer(c, &a.Person)
	integer(c, &a.DoubleTapUntil)
	integer(c, &a.Commands)
	integer(c, &a.Presses)
	integer(c, &a.PublicPosts)
	integer(c, &a.WarnedUntil)
}
