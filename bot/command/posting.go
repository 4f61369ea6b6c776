package command

import (
	"context"
	"strconv"

	"slovoboy/bot/chat"
	"slovoboy/game"
	"slovoboy/storage"
)

// retryPostsAfter is how long refused posts wait before they are tried in the
// same place again. Telegram does not always say when a mute ends, and the bot
// does not follow the reopening of topics.
const retryPostsAfter game.Seconds = 60 * 60

// Queue puts an outbox entry in the outbox. A reply is sent in the turn of the person
// who caused it, also when it is about somebody else, unless it names its asker.
func (r *request) Queue(entry storage.OutboxEntry) {
	if user := game.UserID(r.User); entry.Asker == 0 && entry.Class == storage.Reply && !entry.Unprompted && entry.About != user {
		entry.Asker = user
	}
	r.UnitOfWork.Queue(entry)
}

// home is where unprompted posts go: the topic that the admins chose, or else
// the one where people last wrote.
func (r *request) home() chat.Topic {
	if prefs := r.chat.Preferences; prefs.AtHome {
		return chat.Topic(prefs.Topic)
	}
	return chat.Topic(r.chat.Presence.Posting.TalkTopic)
}

// announce posts something that nobody asked for, and that answers no message.
// Only the next post in the same slot replaces it; a new card does not.
func (r *request) announce(slot string, about game.UserID, post chat.Post) {
	r.Queue(storage.OutboxEntry{
		Chat: r.chat.ID, Slot: slot, About: about, Post: EncodePost(post), Topic: int(r.home()), Anew: true, Unprompted: true,
	})
}

// noteTalk follows each message and command, to know where
// people talk and how far up the card has scrolled.
func (r *request) noteTalk() error {
	p := &r.chat.Presence.Posting
	p.TalkTopic = int(r.Topic)
	if p.TalkTopic == p.CardTopic {
		p.SinceCard = min(p.SinceCard+1, cardOutOfSight)
	}
	if pin := &p.Pin; pin.HasCopy && p.TalkTopic == pin.CopyTopic {
		pin.SinceCopy = min(pin.SinceCopy+1, cardOutOfSight)
	}
	r.watchPin()
	// A time ahead of the chat's own was written by a fast clock, and is not waited for.
	waited := r.scene.Now >= p.PostponedAt.Add(retryPostsAfter) || r.scene.Now < p.PostponedAt
	if waited || p.TopicClosed && p.TalkTopic != p.ClosedTopic {
		return r.resendPostponed(chat.Topic(p.TalkTopic))
	}
	return nil
}

// PostPostponed follows a [storage.JobPostponed], whose payload it takes. If
// people have written in another topic than the closed one, the posts go there
// at once. Otherwise they wait until someone does.
func (w *UnitOfWork) PostPostponed(ctx context.Context, in game.ChatID, closedTopic string) error {
	r, err := w.request(ctx, in, Origin{})
	if err != nil {
		return err
	}
	p := &r.chat.Presence.Posting
	topic, err := strconv.Atoi(closedTopic)
	p.PostponedAt, p.TopicClosed, p.ClosedTopic = max(r.chat.Time, 1), err == nil, topic
	if p.TopicClosed && p.TalkTopic != p.ClosedTopic {
		return r.resendPostponed(chat.Topic(p.TalkTopic))
	}
	return nil
}

// resendPostponed sends the posts that the chat has refused, if any, to a topic.
func (r *request) resendPostponed(to chat.Topic) error {
	p := &r.chat.Presence.Posting
	if p.PostponedAt == 0 || !r.chat.Speaks() {
		return nil
	}
	if p.TopicClosed && p.CardTopic == p.ClosedTopic {
		p.CardTopic, p.SinceCard = int(to), 0
	}
	p.PostponedAt, p.TopicClosed, p.ClosedTopic = 0, false, 0
	r.afterCommit.Entries = true
	return r.Tx.ResendPostponed(r.ctx, r.chat.ID, int(to))
}
