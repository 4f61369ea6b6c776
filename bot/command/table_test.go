package command

import (
	"os"
	"regexp"
	"testing"

	"slovoboy/bot/chat"
	"slovoboy/bot/screen"
)

func TestEveryVerbHasExactlyOneHandler(t *testing.T) {
	// The verbs are read from their declarations, so that a new one cannot be missed.
	source, err := os.ReadFile("../chat/button_data.go")
	if err != nil {
		t.Fatal(err)
	}
	handlers := map[chat.Verb]int{}
	for _, e := range table {
		for _, list := range []buttons{e.ownButtons, e.sharedButtons} {
			for verb := range list {
				handlers[verb]++
			}
		}
	}
	for _, s := range screen.Screens() {
		handlers[s.Verb]++
	}
	for _, a := range screen.Actions() {
		handlers[a.Verb]++
	}
	for _, match := range regexp.MustCompile(`Verb = "(\w+)"`).FindAllSubmatch(source, -1) {
		if verb := chat.Verb(match[1]); handlers[verb] == 0 {
			t.Errorf("the verb %q has no handler", verb)
		}
	}
	for verb, n := range handlers {
		if _, ok := chat.ParseButtonData(chat.ButtonData{Verb: verb}.Data()); n != 1 || !ok {
			t.Errorf("the verb %q has %d handlers, or is not one to eight lower-case letters", verb, n)
		}
	}
}

func TestAButtonThatTheBotNeverDrawsHasNoHandler(t *testing.T) {
	for _, action := range []chat.ButtonData{{Verb: "steal", OnlyFor: 1}, {Verb: chat.Sell}, {Verb: chat.Forget, Object: 1}} {
		if handlerOf(action) != nil {
			t.Errorf("%+v has a handler", action)
		}
	}
}

func TestEveryCommandHasAValidNameOfItsOwn(t *testing.T) {
	valid := regexp.MustCompile(`^[a-z0-9_]{1,32}$`)
	for i, e := range table {
		if (e.name != "" || e.run != nil) && (!valid.MatchString(e.name) || commandNamed(e.name) != &table[i]) {
			t.Errorf("/%s is misspelt, has no handler, or is in the table twice", e.name)
		}
		if (e.audience == 0) != (e.menuText == "") {
			t.Errorf("/%s needs both an audience and a menu text, or neither", e.name)
		}
	}
}
