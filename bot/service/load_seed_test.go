package service_test

import (
	"fmt"
	"iter"
	"net/http"
	"net/http/httptest"
	"slices"
	"time"

	"slovoboy/bot/botapi"
	"slovoboy/content"
	"slovoboy/game"
	"slovoboy/storage"
)

const (
	leastLevel, mostLevel = 15, 35
	// seededBag is half of what a bag holds.
	seededBag = 12
	// postedCards is more than the sender can reach, at its pace, in a town's life.
	postedCards = 3000
)

// chunks yields all the chats, as many at a time as suit a transaction.
func (t *town) chunks() iter.Seq[[]*circle] {
	return slices.Chunk(append([]*circle{t.crowd}, t.groups...), 200)
}

// seed stores chats that have been played for months, each with a card that
// waits to be edited.
func (t *town) seed() error {
	posted := 0
	for circles := range t.chunks() {
		var chats []*storage.Chat
		var heroes []*storage.Hero
		var cards []storage.OutboxEntry
		for _, c := range circles {
			chat, its := t.liveIn(c)
			chats, heroes = append(chats, chat), append(heroes, its...)
			cards = append(cards, storage.OutboxEntry{Chat: chat.ID, Slot: "card", Class: storage.Card, Keep: true})
		}
		err := t.db.Update(t.ctx, func(tx *storage.Tx) error {
			if err := tx.SaveChats(t.ctx, chats); err != nil {
				return err
			}
			if err := tx.SaveHeroes(t.ctx, heroes); err != nil {
				return err
			}
			if err := tx.Queue(t.ctx, cards); err != nil {
				return err
			}
			for i := 0; i < len(circles) && posted < postedCards; i, posted = i+1, posted+1 {
				if err := tx.Delivered(t.ctx, &storage.Delivery{OutboxEntry: cards[i]}, t.postCard(circles[i]), 0); err != nil {
					return err
				}
			}
			return nil
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// postCard puts a message of the bot's in a chat, and returns its id.
func (t *town) postCard(c *circle) int {
	url := fmt.Sprintf("/bot%s/sendMessage?chat_id=%d&text=card", botapi.Token, c.ID())
	t.telegram.ServeHTTP(httptest.NewRecorder(), httptest.NewRequest(http.MethodGet, url, nil))
	return c.Posts()[0].ID
}

// liveIn equips a chat's heroes, and plays its latest messages by the real rules.
func (t *town) liveIn(c *circle) (*storage.Chat, []*storage.Hero) {
	catalogue := content.Shipped()
	chat := &storage.Chat{ID: game.ChatID(c.ID()), Presence: storage.Presence{Status: string(botapi.Member), Greeted: true, Heard: true}}
	scene := &game.Scene{Catalogue: catalogue, Chat: &chat.Chat, Zone: time.UTC, Dice: game.NewDice(t.random.Uint64(), 0)}
	messages := len(c.people) * (12 + t.random.IntN(12))
	scene.Advance(game.At(c.Clock()) - game.Time(15*messages))

	level := leastLevel + t.random.IntN(mostLevel-leastLevel)
	chat.Journey.Act = slices.IndexFunc(catalogue.Acts, func(act game.Act) bool { return act.MaxLevel > level })
	var heroes []*storage.Hero
	for _, p := range c.people {
		h := &storage.Hero{Chat: chat.ID}
		h.Hero, h.Inventory = scene.NewHero(game.UserID(p.ID), p.Name)
		owner := scene.Owner(h.Hero, h.Inventory)
		owner.SetLevel(level - t.random.IntN(3))
		owner.Visit()
		for slots, i := catalogue.Slots(h.Level), 0; len(h.Inventory.Bag) < seededBag; i++ {
			var item game.Item
			catalogue.RollInto(&item, game.ItemSpec{Level: h.Level, Slot: slots[i%len(slots)]}, scene.Dice)
			owner.Grant(item)
		}
		h.TrophyAt = -1
		heroes = append(heroes, h)
	}

	for range messages {
		scene.Advance(chat.Time + 15)
		h := heroes[t.random.IntN(len(heroes))]
		kind, _ := game.ParseKind(string(usualKinds[t.random.IntN(len(usualKinds))]))
		if turn := scene.Strike(h.Hero, game.Message{Kind: kind, Content: game.Fingerprint(t.random.Uint32())}); turn.Loot != game.NoLoot {
			scene.Owner(h.Hero, h.Inventory).Collect(turn.Loot)
		}
	}
	// The card is a fresh one, or up to the usual gap old, so new ones fall due evenly.
	chat.Noise.HasCard = true
	chat.Noise.LastPost = chat.Time - game.Time(t.random.IntN(int(catalogue.Settings.PostGapSeconds[game.Usual])))
	return chat, heroes
}
