package action

import "slovoboy/game"

// Give gives gold to the camp, up to [game.Scene.GiftLimit].
func (p Player) Give(revision int64, gold game.Gold) error {
	if err := p.begin(revision); err != nil {
		return err
	}
	return p.Owner.Give(gold)
}

// A vote takes its ballot's round in place of a revision. Casting the same vote twice
// counts once, and another replaces it.

// VoteOnRoad votes for the open event's first or second choice, counted from 0.
func (p Player) VoteOnRoad(round int64, choice int) error {
	return p.Owner.VoteOnRoad(p.Owner.Hero, round, choice)
}

// VoteForProject votes for the building to raise next.
func (p Player) VoteForProject(round int64, building string) error {
	return p.Owner.VoteForProject(p.Owner.Hero, round, building)
}

// VoteForPrey votes for the type of monster to hunt. An empty one takes the vote back.
func (p Player) VoteForPrey(monsterType string) error {
	return p.Owner.VoteForPrey(p.Owner.Hero, monsterType)
}
