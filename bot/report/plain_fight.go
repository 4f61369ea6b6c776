package report

import (
	"io"

	"slovoboy/bot/report/commentary"
	"slovoboy/game/balance"
)

// Commentary tells one simulated fight, blow by blow.
//
// Deprecated: Use [commentary.Fight], which brings no fonts into a program.
type Commentary struct{ fight commentary.Fight }

// NewCommentary introduces a scenario whose heroes all wear that kit.
//
// Deprecated: Use [commentary.New].
func NewCommentary(sc balance.Scenario, kit *balance.Kit) *Commentary {
	return &Commentary{*commentary.New(sc, kit)}
}

// Turn is [commentary.Fight.Turn].
func (c *Commentary) Turn(turn balance.Turn) { c.fight.Turn(turn) }

// Fight writes the commentary, and how the fight ended.
//
// Deprecated: Use [commentary.Fight.Finish].
func (p Plain) Fight(c *Commentary, fight balance.Fight) error {
	_, err := io.WriteString(p.Out, c.fight.Finish(fight))
	return err
}
