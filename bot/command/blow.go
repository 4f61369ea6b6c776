package command

import (
	"fmt"

	"slovoboy/bot/screen"
	"slovoboy/game"
	"slovoboy/storage"
)

// openBlow identifies a blow whose post still asks for a parry. It is zero for none.
type openBlow struct {
	fight int64
	index int
}

func openBlowOf(m *game.Monster) openBlow {
	if m.OpenBlow() == nil {
		return openBlow{}
	}
	return openBlow{m.Number, len(m.Blows) - 1}
}

func (b openBlow) slot() string { return fmt.Sprint("blow:", b.index) }

// postWindUp posts the open blow, and keeps the post's id for its outcome.
func (r *request) postWindUp() error {
	book, err := r.heldBook()
	if err != nil {
		return err
	}
	r.scene.WriteWindUp(book)
	r.Queue(storage.OutboxEntry{
		Chat: r.chat.ID, Slot: openBlowOf(&r.chat.Monster).slot(), About: storage.AboutSeveral, Post: EncodePost(r.view().WindUp(r.scene).Post()),
		Topic: int(r.home()), Anew: true, Keep: true, Unprompted: true,
	})
	r.refreshCard()
	return nil
}

// closeWindUp turns the post of a blow that was open into its outcome, if it is open no more.
// A post that has not gone out yet never does.
func (w *UnitOfWork) closeWindUp(c *storage.Chat, was openBlow) {
	if was == (openBlow{}) || was == openBlowOf(&c.Monster) {
		return
	}
	var blow *game.Blow
	if c.Monster.Number == was.fight {
		blow = &c.Monster.Blows[was.index]
	}
	post := screen.For(w.catalogue, c.Preferences.Language).BlowOutcome(w.catalogue, &c.Monster, blow).Post()
	w.Queue(storage.OutboxEntry{Chat: c.ID, Slot: was.slot(), Class: storage.Cleanup, About: storage.AboutSeveral, Post: EncodePost(post)})
	w.refreshCard(c)
}
