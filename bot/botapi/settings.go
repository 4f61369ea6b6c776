package botapi

import (
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"strings"
)

// PressMode is the bot's callback_query_mode.
type PressMode string

// The modes. An inline press names no chat and no message, only an inline_message_id.
const (
	DefaultPresses PressMode = "default"
	// AutoPresses are inline in the groups where the bot cannot read messages.
	AutoPresses   PressMode = "auto"
	InlinePresses PressMode = "inline"
)

// settings are those of the bot's that are not among the [Options].
type settings struct {
	noGroups bool
	presses  PressMode
}

// SetPrivacy changes [Options.Privacy], as the bot's owner can. The bot is not told,
// and a group that has the bot keeps the old mode until the bot is added to it again.
func (s *Server) SetPrivacy(on bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.options.Privacy = on
}

// SetOldServer changes [Options.OldServer], as an operator who changes servers can.
func (s *Server) SetOldServer(on bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.options.OldServer = on
}

// SetMainApp changes [Options.MainApp], as the bot's owner can. The bot is not told.
func (s *Server) SetMainApp(on bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.options.MainApp = on
}

// SetUsernames changes [Options.Usernames], as the bot's owner can. The bot is not told.
func (s *Server) SetUsernames(names ...string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.options.Usernames = slices.Clone(names)
}

// SetPressMode changes the mode, as another program with the bot's token can.
func (s *Server) SetPressMode(mode PressMode) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.settings.presses = mode
}

func (s *Server) usernames() []string { return append([]string{BotUsername}, s.options.Usernames...) }

func (s *Server) isBotName(name string) bool {
	return slices.ContainsFunc(s.usernames(), func(own string) bool { return strings.EqualFold(own, name) })
}

func (s *Server) getMe(*request) (any, error) {
	me := struct {
		wireUser
		CanJoin   bool     `json:"can_join_groups"`
		ReadsAll  bool     `json:"can_read_all_group_messages"`
		MainApp   bool     `json:"has_main_web_app"`
		Usernames []string `json:"active_usernames,omitempty"`
	}{wireUser: botUser, CanJoin: !s.settings.noGroups, ReadsAll: !s.options.Privacy, MainApp: s.options.MainApp}
	if !s.options.OldServer {
		me.Usernames = s.usernames()
	}
	return me, nil
}

// setMySettings keeps whatever the request leaves out.
func (s *Server) setMySettings(r *request) (any, error) {
	if s.options.OldServer { // No violation: only the call can tell a bot that.
		return nil, &refusal{Code: http.StatusNotFound, Description: noSuchMethod}
	}
	switch mode := PressMode(r.params["callback_query_mode"]); mode {
	case "":
	case DefaultPresses, AutoPresses, InlinePresses:
		s.settings.presses = mode
	default:
		return nil, violation("unsupported callback query mode")
	}
	if r.params["can_read_all_group_messages"] != "" {
		s.options.Privacy = !r.flag("can_read_all_group_messages")
	}
	if r.params["can_join_groups"] != "" {
		s.settings.noGroups = !r.flag("can_join_groups")
	}
	return true, nil
}

type wirePress struct {
	ID       string       `json:"id"`
	From     wireUser     `json:"from"`
	Message  *wireMessage `json:"message,omitempty"`
	Inline   string       `json:"inline_message_id,omitempty"`
	Instance string       `json:"chat_instance"`
	Data     string       `json:"data"`
}

// wirePress names the pressed post in the way that the [PressMode] asks for.
func (c *Chat) wirePress(id string, p Person, post Message, data string) wirePress {
	w := wirePress{ID: id, From: p.wire(), Instance: strconv.FormatInt(c.id, 10), Data: data}
	if mode := c.server.settings.presses; mode == InlinePresses || mode == AutoPresses && !c.botReadsAll() {
		w.Inline = fmt.Sprintf("inline%x_%x", uint64(c.id), post.ID)
	} else {
		w.Message = new(c.wireMessage(post))
	}
	return w
}
