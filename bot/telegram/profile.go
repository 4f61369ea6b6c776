package telegram

import (
	"context"
	"encoding/json"
	"net/http"
	"net/url"
	"slices"
	"strings"
)

// usernames are all that a command may address the bot by, the main one first.
type usernames []string

func (u usernames) include(name string) bool {
	return slices.ContainsFunc(u, func(own string) bool { return strings.EqualFold(own, name) })
}

// Identity is how the bot is set up in BotFather.
type Identity struct {
	Username    string   `json:"username"`
	Active      []string `json:"active_usernames"`
	JoinsGroups bool     `json:"can_join_groups"`
	ReadsAll    bool     `json:"can_read_all_group_messages"`
	HasMainApp  bool     `json:"has_main_web_app"`
}

// readProfile calls getMe, and keeps the bot's names and the settings that
// BotFather can change. The library's own call drops has_main_web_app.
func (c *Client) readProfile(ctx context.Context) error {
	body, err := c.post(ctx, "getMe", nil)
	if err != nil {
		return err
	}
	var me struct{ Result Identity }
	if json.Unmarshal(body, &me) != nil || me.Result.Username == "" {
		return errGarbage
	}
	c.readsAll.Store(me.Result.ReadsAll)
	c.joinsGroups.Store(me.Result.JoinsGroups)
	c.hasMainApp.Store(me.Result.HasMainApp)
	c.usernames.Store(new(append(usernames{me.Result.Username}, me.Result.Active...)))
	return nil
}

// post calls a method without the library, and returns the whole reply if it says "ok".
func (c *Client) post(ctx context.Context, method string, form url.Values) ([]byte, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, c.methodPrefix+method, strings.NewReader(form.Encode()))
	if err != nil {
		return nil, err
	}
	request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	r, err := c.transport.exchange(request, maxResultBytes)
	if err != nil {
		return nil, err
	}
	return r.body, r.failure()
}
