// Package ballot counts a chat's votes. The chat keeps only the counts, and each
// voter keeps their own [Vote], so a ballot names nobody and has the same size
// for any number of voters.
//
//	b.Cast(&hero.Vote, "smithy")
//	winners := b.Leaders()
//	b.Reopen()
package ballot

import "slices"

// Ballot is one question, which is asked again in rounds.
type Ballot struct {
	Round  int64
	Counts []Count
}

// Count is the votes for one choice.
type Count struct {
	Choice string
	Votes  int
}

// Vote is one person's latest vote. It lapses when its round ends.
type Vote struct {
	Round  int64
	Choice string
}

// Chosen returns what the vote is for in this round, or "".
func (b *Ballot) Chosen(vote Vote) string {
	if vote.Round != b.Round {
		return ""
	}
	return vote.Choice
}

// Cast makes the vote one for that choice, in place of any other. Casting the
// same vote again changes nothing.
func (b *Ballot) Cast(vote *Vote, choice string) {
	b.Withdraw(vote)
	*vote = Vote{b.Round, choice}
	if i := b.find(choice); i >= 0 {
		b.Counts[i].Votes++
	} else {
		b.Counts = append(b.Counts, Count{choice, 1})
	}
}

// Withdraw takes a vote back.
func (b *Ballot) Withdraw(vote *Vote) {
	if i := b.find(b.Chosen(*vote)); i >= 0 {
		if b.Counts[i].Votes--; b.Counts[i].Votes == 0 {
			b.Counts = slices.Delete(b.Counts, i, i+1)
		}
	}
	*vote = Vote{}
}

// Votes returns how many are for a choice.
func (b *Ballot) Votes(choice string) int {
	if i := b.find(choice); i >= 0 {
		return b.Counts[i].Votes
	}
	return 0
}

// Leaders returns those of the choices that have the most votes, in their order.
// With no votes, that is all of them.
func (b *Ballot) Leaders(choices []string) (leaders []string) {
	most := 0
	for _, choice := range choices {
		switch votes := b.Votes(choice); {
		case votes > most:
			leaders, most = []string{choice}, votes
		case votes == most:
			leaders = append(leaders, choice)
		}
	}
	return leaders
}

// Rename moves the votes for a choice to its new name. Each [Vote] must follow.
func (b *Ballot) Rename(old, choice string) {
	i, twin := b.find(old), b.find(choice)
	switch {
	case i < 0:
	case twin < 0:
		b.Counts[i].Choice = choice
	default:
		b.Counts[twin].Votes += b.Counts[i].Votes
		b.Counts = slices.Delete(b.Counts, i, i+1)
	}
}

// Reopen begins the next round, with no votes.
func (b *Ballot) Reopen() { *b = Ballot{Round: b.Round + 1} }

func (b *Ballot) find(choice string) int {
	return slices.IndexFunc(b.Counts, func(c Count) bool { return c.Choice == choice })
}
