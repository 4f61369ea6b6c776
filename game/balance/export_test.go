package balance

import "context"

// These open a few parts to the tests in package balance_test.

func (l *Lab) Builds(level int) []Build { return l.builds(level) }
func (sc Scenario) Size() float64       { return sc.size }

func (s *Simulation) Sample(ctx context.Context, seed uint64, fights int) Figures {
	return s.sample(ctx, seed, fights)
}
