package command

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"slovoboy/bot/chat"
	"slovoboy/bot/screen"
	"slovoboy/storage"
)

const occasionSlots = "occasion:"

// Posts about occasions pile up while a backlog is played, or the bot is muted. None is
// dropped, and yet the bot must not come back with a flood.
const (
	// Once separateOccasions wait, a new one joins the last while that has room. The
	// sender is then busy with an earlier one, so no text goes out twice.
	separateOccasions = 3
	// Once mostWaitingOccasions wait, further news stays in the chat's record.
	mostWaitingOccasions = 8
)

// postOccasions tells of the occasions that the chat has gathered.
func (r *request) postOccasions() error {
	waiting, err := r.waitingOccasions()
	if err != nil || len(waiting) >= mostWaitingOccasions {
		return err
	}
	page, err := r.occasionsPost()
	if err != nil {
		return err
	}
	slot, post := fmt.Sprint(occasionSlots, r.Update), page.Post()
	if len(waiting) >= separateOccasions {
		last := waiting[len(waiting)-1]
		var earlier chat.Post
		if json.Unmarshal([]byte(last.Post), &earlier) == nil { // The sender reports one that is damaged.
			if both, fits := screen.Joined(earlier, post); fits {
				slot, post = last.Slot, both
			}
		}
	}
	r.announce(slot, storage.AboutSeveral, post)
	r.showTurn()
	return nil
}

// waitingOccasions returns the chat's unsent posts about occasions, the latest last: those
// in the outbox, and those that this unit of work has yet to put there.
func (r *request) waitingOccasions() ([]storage.WaitingPost, error) {
	waiting, err := r.Tx.WaitingPosts(r.ctx, r.chat.ID, occasionSlots)
	for i := range r.entries {
		if entry := &r.entries[i]; entry.Chat == r.chat.ID && strings.HasPrefix(entry.Slot, occasionSlots) {
			waiting = slices.DeleteFunc(waiting, func(old storage.WaitingPost) bool { return old.Slot == entry.Slot })
			waiting = append(waiting, storage.WaitingPost{Slot: entry.Slot, Post: entry.Post})
		}
	}
	return waiting, err
}
