package telegram

import "testing"

func TestACommandMayNameAnyActiveUsername(t *testing.T) {
	c, _ := inMemory(t,
		result(`{"id":4242,"username":"Game_Bot","active_usernames":["Game_Bot","Boy"]}`),
		result(`{"id":4242,"username":"Game_Bot"}`))
	for _, heard := range []map[string]bool{
		{"/shop@game_bot": true, "/shop@BOY": true, "/shop@Boys": false},
		{"/shop@game_bot": true, "/shop@BOY": false},
	} {
		if err := c.CheckPrivacy(t.Context()); err != nil {
			t.Fatal(err)
		}
		for text, want := range heard {
			if update, _ := c.decodeOne([]byte(typed(text))); (update.Command != nil) != want {
				t.Errorf("%s gives %s", text, show(update))
			}
		}
	}
}
