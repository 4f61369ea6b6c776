package telegram

import (
	"context"
	"encoding/json"
	"net/http"
)

// readProfile calls getMe, keeps the settings that BotFather can change, and
// returns the bot's username. The library's own call drops has_main_web_app.
func (c *Client) readProfile(ctx context.Context) (username string, err error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, c.methodPrefix+"getMe", http.NoBody)
	if err != nil {
		return "", err
	}
	r, err := c.transport.exchange(request, maxResultBytes)
	if err != nil {
		return "", err
	}
	if err := r.failure(); err != nil {
		return "", err
	}
	var me struct {
		Result struct {
			Username string `json:"username"`
			ReadsAll bool   `json:"can_read_all_group_messages"`
			MainApp  bool   `json:"has_main_web_app"`
		} `json:"result"`
	}
	if json.Unmarshal(r.body, &me) != nil || me.Result.Username == "" {
		return "", errGarbage
	}
	c.readsAll.Store(me.Result.ReadsAll)
	c.hasMainApp.Store(me.Result.MainApp)
	return me.Result.Username, nil
}
