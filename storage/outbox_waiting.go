package storage

import (
	"context"

	"slovoboy/game"
)

// WaitingPost is the slot and the post of an entry that has not been sent.
type WaitingPost struct{ Slot, Post string }

// WaitingPosts lists a chat's entries whose slots begin with a prefix of plain letters,
// postponed ones too, in the order in which they go out.
func (tx *Tx) WaitingPosts(ctx context.Context, chat game.ChatID, prefix string) (posts []WaitingPost, err error) {
	err = tx.query(ctx, `SELECT slot, post FROM outbox WHERE chat_id = $1 AND slot LIKE $2 ORDER BY place`, func(r row) error {
		var post WaitingPost
		err := r.Scan(&post.Slot, &post.Post)
		posts = append(posts, post)
		return err
	}, chat, prefix+"%")
	return posts, failed("list waiting posts", err)
}
