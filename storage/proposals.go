package storage

import (
	"context"

	"slovoboy/game"
)

// keptProposals is how many proposals can wait at once.
const keptProposals = 20

// Proposal is a tuning that waits for an operator's consent.
type Proposal struct {
	// Digest is that of the published content that was tuned.
	Digest string
	Scales []game.Rescaling
}

func (c *coder) proposal(p *Proposal) {
	c.word(&p.Digest)
	list(c, &p.Scales, (*coder).scales)
}

func (c *coder) scales(s *game.Rescaling) {
	c.word(&s.Type)
	c.float(&s.HP)
	c.float(&s.Attack)
	c.float(&s.OldHP)
	c.float(&s.OldAttack)
}

// AddProposal stores a proposal, and forgets the oldest. Its id follows the
// clock, so an old button never names a later proposal.
func (tx *Tx) AddProposal(ctx context.Context, p *Proposal) (id int64, err error) {
	id = tx.db.stamps(1)
	_, err = tx.exec(ctx, `INSERT INTO proposals (id, record) VALUES ($1, $2)`, id, proposalRecord.encode(p))
	if err == nil { // The new one is spared by name, since a fast clock may have left higher ids.
		_, err = tx.exec(ctx, `DELETE FROM proposals WHERE id <> $2
			AND id <= (SELECT id FROM proposals ORDER BY id DESC LIMIT 1 OFFSET $1)`, keptProposals, id)
	}
	return id, failed("store the proposal", err)
}

// Proposal returns a proposal that still waits, or nil.
func (tx *Tx) Proposal(ctx context.Context, id int64) (*Proposal, error) {
	var data []byte
	if err := tx.queryRow(ctx, `SELECT record FROM proposals WHERE id = $1`, id).Scan(&data); err != nil {
		return nil, failed("read the proposal", ignoreAbsence(err))
	}
	p := new(Proposal)
	if err := proposalRecord.decode(data, p); err != nil {
		return nil, failed("read the proposal", err)
	}
	return p, nil
}

// DropProposal ends a proposal's wait.
func (tx *Tx) DropProposal(ctx context.Context, id int64) error {
	_, err := tx.exec(ctx, `DELETE FROM proposals WHERE id = $1`, id)
	return failed("drop the proposal", err)
}
