package command

import (
	"errors"
	"strconv"
	"strings"

	"slovoboy/bot/chat"
	"slovoboy/game"
	"slovoboy/locales"
	"slovoboy/storage"
)

const mostGoldGranted = 1_000_000_000

// grant gives something to the author of the answered message, or to the operator.
func (r *request) grant(cmd *chat.Command) error {
	view := r.view()
	give, err := r.gift(cmd.Args)
	if unforged, ok := errors.AsType[*game.ForgeError](err); ok {
		r.say(view.Unforged(unforged))
		return nil
	}
	if err != nil {
		r.say(view.Notice("grant.usage", locales.Number("MaxLevel", game.MaxLevel), locales.Number("MaxGold", mostGoldGranted)))
		return nil //nolint:nilerr // The operator has been told.
	}
	h, err := r.recipient(cmd)
	if err != nil {
		return err
	}
	if h == nil {
		r.say(view.Notice("grant.stranger"))
		return nil
	}
	owner, err := r.open(h)
	if err == nil {
		r.about = h.User // The reply shows the recipient's data, and goes if they are forgotten.
		r.say(give(owner))
	}
	return err
}

// recipient returns the hero whom /grant is for, or nil. It makes none for someone
// else: an old message may be all that is left of a person who erased themselves.
func (r *request) recipient(cmd *chat.Command) (*storage.Hero, error) {
	if cmd.Answered == nil || cmd.Answered.ID == cmd.From.ID {
		return r.heroOf(cmd.From)
	}
	return r.hero(r.ctx, r.chat.ID, game.UserID(cmd.Answered.ID))
}

var errUsage = errors.New("wrong usage")

// gift reads the arguments of /grant, and returns what gives the gift.
func (r *request) gift(args []string) (func(*game.Owner) chat.Post, error) {
	if len(args) < 2 {
		return nil, errUsage
	}
	view := r.view()
	n, err := strconv.Atoi(strings.Replace(args[1], "−", "-", 1))
	isNumber := err == nil && len(args) == 2 && n >= 1
	switch what := strings.ToLower(args[0]); {
	case what == "level" && isNumber && n <= game.MaxLevel:
		return func(o *game.Owner) chat.Post {
			o.SetLevel(n)
			return view.Granted("grant.level", o.Hero)
		}, nil
	case what == "gold" && err == nil && len(args) == 2 && n != 0 && -mostGoldGranted <= n && n <= mostGoldGranted:
		return func(o *game.Owner) chat.Post {
			o.Hero.Gold = max(0, o.Hero.Gold+game.Gold(n))
			return view.Granted("grant.gold", o.Hero)
		}, nil
	case what == "item":
		item, err := r.forge(args[1], args[2:])
		return func(o *game.Owner) chat.Post { return view.Granted("grant.item", o.Hero, view.Item(o.Grant(item))) }, err
	case what == "unique" && len(args) == 2:
		return r.uniqueGift(args[1])
	default:
		return nil, errUsage
	}
}

func (r *request) uniqueGift(key string) (func(*game.Owner) chat.Post, error) {
	view, unique := r.view(), r.catalogue.Unique(key)
	if unique == nil {
		return nil, &game.ForgeError{Refusal: game.UnknownUnique, Key: key}
	}
	return func(o *game.Owner) chat.Post {
		if it := o.GrantUnique(unique); it != nil {
			return view.Granted("grant.item", o.Hero, view.Item(it))
		}
		return view.Granted("grant.no_base", o.Hero)
	}, nil
}

// forge makes an item of a base and affixes written as key=value, or as a bare
// key for the best value.
func (r *request) forge(base string, affixes []string) (game.Item, error) {
	wishes := make([]game.Wish, len(affixes))
	for i, affix := range affixes {
		key, value, hasValue := strings.Cut(affix, "=")
		n, err := strconv.Atoi(value)
		if hasValue && err != nil {
			return game.Item{}, errUsage
		}
		wishes[i] = game.Wish{Key: key, Value: n, Best: !hasValue}
	}
	return r.catalogue.Forge(base, wishes)
}
