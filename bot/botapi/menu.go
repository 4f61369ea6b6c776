package botapi

import (
	"regexp"
	"slices"
)

const (
	maxCommands          = 100
	maxDescriptionLength = 256
)

// Command is one line of the bot's command menu.
type Command struct {
	Name        string `json:"command"`
	Description string `json:"description"`
	Ephemeral   bool   `json:"is_ephemeral"`
}

type scope struct {
	Type string `json:"type"`
	Chat int64  `json:"chat_id"`
}

type menuKey struct {
	scope    scope
	language string
}

var (
	commandName  = regexp.MustCompile(`^[a-z0-9_]{1,32}$`)
	languageCode = regexp.MustCompile(`^([a-z]{2})?$`)
)

func (s *Server) setMyCommands(r *request) (any, error) {
	key := menuKey{scope{Type: "default"}, r.params["language_code"]}
	if !languageCode.MatchString(key.language) {
		return nil, violation("invalid language code specified")
	}
	if err := r.object("scope", &key.scope); err != nil {
		return nil, err
	}
	switch key.scope.Type {
	case "default", "all_private_chats", "all_group_chats", "all_chat_administrators":
	case "chat":
		if _, isPerson := s.people[key.scope.Chat]; !isPerson && s.chats[key.scope.Chat] == nil {
			return nil, badRequest("chat not found")
		}
	default:
		return nil, violation("can't parse BotCommandScope: Unsupported type specified")
	}

	var commands []Command
	if err := r.object("commands", &commands); err != nil {
		return nil, err
	}
	if len(commands) > maxCommands {
		return nil, violation("BOT_COMMANDS_TOO_MUCH")
	}
	for _, c := range commands {
		if !commandName.MatchString(c.Name) {
			return nil, violation("BOT_COMMAND_INVALID")
		}
		if n := length(c.Description); n == 0 || n > maxDescriptionLength {
			return nil, violation("BOT_COMMAND_DESCRIPTION_INVALID")
		}
	}
	s.menus[key] = commands
	s.revise()
	return true, nil
}

// Menu returns the commands that p is offered in the chat: the first list
// found, from the narrowest scope to the widest, in p's language or in none.
func (c *Chat) Menu(p Person) []Command {
	c.server.mu.Lock()
	defer c.server.mu.Unlock()
	for _, scope := range c.scopes(p) {
		for _, language := range []string{p.Language, ""} {
			if menu := c.server.menus[menuKey{scope, language}]; len(menu) > 0 {
				return slices.Clone(menu)
			}
		}
	}
	return nil
}

func (c *Chat) scopes(p Person) []scope {
	chat := scope{Type: "chat", Chat: c.id}
	groups, everyone := scope{Type: "all_group_chats"}, scope{Type: "default"}
	switch {
	case c.kind == private:
		return []scope{chat, {Type: "all_private_chats"}, everyone}
	case c.hasAdmin(p.ID):
		return []scope{chat, {Type: "all_chat_administrators"}, groups, everyone}
	default:
		return []scope{chat, groups, everyone}
	}
}
