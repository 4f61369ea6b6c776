// Package year plays a whole chat for some days, on the real rules and actions, and
// measures what its people would feel. It does no I/O and has no rule of its own.
//
//	result, err := year.Play(ctx, catalogue, year.Plan{Cast: cast, Days: 400, Seed: 1})
//	fmt.Println(result.Chat.Danger.Level, result.Figures().LateBossWinPercent)
//
// People write at the same times whatever their habit, so two casts that differ only in
// habits differ only by what buttons and answers bring.
package year
