package storage

import (
	"context"
	"hash/fnv"
	"slices"

	"slovoboy/game"
)

// feedLength is how many hits a feed keeps.
const feedLength = 10

// Feed is a chat's latest hits, oldest first, for the Mini App's live fight. It
// is part of the chat's record, so every process sees it, and it holds no text.
type Feed struct {
	// Count is the number of the latest hit that was added.
	Count int64
	Hits  []FeedHit
}

// FeedHit is one message or skill that hit.
type FeedHit struct {
	// User is zero for someone who has been forgotten.
	User   game.UserID
	Kind   game.Kind
	Damage int
	Crit   bool
	// Monster is the number of the one that was hit, or zero for a hit of an earlier release.
	Monster int64
	// Skill marks a skill, which has no Kind.
	Skill bool
}

// Add appends a hit, and drops the oldest if the feed is full.
func (f *Feed) Add(hit FeedHit) {
	f.Count++
	f.Hits = append(slices.Delete(f.Hits, 0, max(0, len(f.Hits)+1-feedLength)), hit)
}

// Forget takes a person's id off their hits.
func (f *Feed) Forget(user game.UserID) {
	for i := range f.Hits {
		if f.Hits[i].User == user {
			f.Hits[i].User = 0
		}
	}
}

func (c *coder) feed(f *Feed) {
	integer(c, &f.Count)
	list(c, &f.Hits, func(c *coder, hit *FeedHit) {
		integer(c, &hit.User)
		integer(c, &hit.Kind)
		integer(c, &hit.Damage)
		c.flag(&hit.Crit)
		if c.since(3) {
			integer(c, &hit.Monster)
			c.flag(&hit.Skill)
		}
	})
}

// ChatDigests returns for each stored chat a hash that changes with its record.
// It decodes nothing, so it is cheap to ask often which chats have changed.
func (tx *Tx) ChatDigests(ctx context.Context, ids []game.ChatID) (map[game.ChatID]uint64, error) {
	digests, hash := make(map[game.ChatID]uint64, len(ids)), fnv.New64a()
	var id game.ChatID
	var record []byte
	err := tx.query(ctx, `SELECT c.chat_id, c.record FROM $1 AS r CROSS JOIN chats AS c WHERE c.chat_id = r.chat_id`, func(r row) error {
		if err := r.Scan(&id, &record); err != nil {
			return err
		}
		hash.Reset()
		hash.Write(record)
		digests[id] = hash.Sum64()
		return nil
	}, idSet("chat_id", ids))
	return digests, failed("look for changed chats", err)
}
