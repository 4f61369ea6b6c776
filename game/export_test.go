package game

// These open a few rules to the tests in package game_test.

func (c *Condition) Down() bool                    { return c.down() }
func (f *Fighter) Restore()                        { f.restore() }
func (p Party) Size(s *Settings) float64           { return p.size(s) }
func (s *Settings) SwingsOf(h *Hero, now Time) int { return s.swingsOf(h, now) }
