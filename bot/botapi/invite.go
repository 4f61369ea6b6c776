package botapi

import (
	"errors"
	"fmt"
	"net/url"
	"regexp"
	"slices"
	"strings"
)

var groupParameter = regexp.MustCompile(`^[A-Za-z0-9_-]{0,64}$`)

// AddByLink has p open a link like https://t.me/BOT?startgroup=P and pick this group. The
// bot is added unless it is there, and p sends "/start@BOT P". It returns the group, or
// why p could not do that.
//
// With admin=RIGHTS the group is offered only to its admins, and the bot becomes one. A basic
// group then becomes a supergroup on the way, which is returned in its place.
func (c *Chat) AddByLink(p Person, link string) (*Chat, error) {
	address, err := url.Parse(link)
	if err != nil {
		return nil, err
	}
	if err := c.admitByLink(p, address); err != nil {
		return nil, fmt.Errorf("%s: %w", link, err)
	}
	group, query := c, address.Query()
	if query.Has("admin") && c.kind == BasicGroup {
		group = c.Upgrade()
		c.AnnounceTo(group)
		group.AnnounceFrom(c)
	}
	group.join(p, strings.Fields(query.Get("admin")))
	group.Write(p, strings.TrimSpace("/start@"+BotUsername+" "+query.Get("startgroup")))
	return group, nil
}

func (c *Chat) admitByLink(p Person, link *url.URL) error {
	s := c.server
	s.mu.Lock()
	defer s.mu.Unlock()
	switch query := link.Query(); {
	case link.Host != "t.me" || !s.isBotName(strings.TrimPrefix(link.Path, "/")) || !query.Has("startgroup"):
		return errors.New("this link does not add the bot to a group")
	case !groupParameter.MatchString(query.Get("startgroup")):
		return errors.New("startgroup takes at most 64 letters, digits, _ and -")
	case s.settings.noGroups:
		return errors.New("the bot's settings do not let it join groups")
	case c.kind == private:
		return errors.New("only groups are offered")
	case query.Has("admin") && !c.hasAdmin(p.ID):
		return fmt.Errorf("the group is not offered to %s, who cannot appoint admins there", p.Name)
	}
	return nil
}

// join brings the bot in, as an admin if there are rights. A bot that is an admin keeps those it has.
func (c *Chat) join(by Person, rights []string) {
	c.server.mu.Lock()
	defer c.server.mu.Unlock()
	switch {
	case len(rights) > 0:
		mayPin := slices.Contains(rights, "pin_messages") || c.bot == Admin && !c.mayNotPin
		c.mayNotPin = !mayPin
		c.setBot(by, Admin)
	case !c.hasBot():
		c.setBot(by, Member)
	}
}
