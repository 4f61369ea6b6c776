package command

import (
	"encoding/binary"

	"slovoboy/bot/chat"
	"slovoboy/game"
	"slovoboy/game/action"
)

// player lets a hero act, with dice that depend on no update.
func (r *request) player(o *game.Owner) action.Player {
	sum := r.keyedHash('a', int64(r.chat.ID), int64(o.Hero.User), "")
	return action.Player{Owner: o, Secret: binary.BigEndian.Uint64(sum) | 1}
}

// opens returns the handler of a command that opens one of the asker's own screens.
func opens(verb chat.Verb) func(*request, *chat.Command) error {
	return func(r *request, cmd *chat.Command) error {
		owner, err := r.ownerOf(cmd.From)
		if err != nil {
			return err
		}
		post, err := r.screen(owner, verb, 0)
		if err == nil {
			r.whisper(post)
		}
		return err
	}
}

// screen does what opening a personal screen does, and draws it. The object is a
// page, or an item.
func (r *request) screen(o *game.Owner, verb chat.Verb, object int64) (chat.Post, error) {
	view, player := r.view(), r.player(o)
	var post chat.Post
	switch verb {
	case chat.ShowHero:
		return view.Hero(o, player.TakeChanges()), nil
	case chat.ShowSkills:
		r.scene.Summon()
		return r.skills(o.Hero, int(object), nil)
	case chat.ShowPath:
		return view.Path(o, object), nil
	case chat.ShowTitles:
		return view.Titles(o), nil
	case chat.ShowCamp:
		r.scene.Summon()
		return view.Camp(o), nil
	case chat.ShowItem:
		if it := o.Inventory.Item(game.ItemID(object)); it != nil {
			return view.ItemCard(o, it), nil
		}
		post = view.Bag(o, 0)
	case chat.ShowShop:
		player.VisitShop()
		post = view.Shop(o)
	default:
		post = view.Bag(o, int(object))
	}
	player.DismissSales() // The shop and the bag both tell of them.
	return post, nil
}
