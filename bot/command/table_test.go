package command

import (
	"os"
	"regexp"
	"testing"

	"slovoboy/bot/chat"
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
	declared := regexp.MustCompile(`Verb = "(\w+)"`).FindAllSubmatch(source, -1)
	if len(declared) != len(handlers) {
		t.Errorf("%d verbs are declared, and the table has %d", len(declared), len(handlers))
	}
	for _, match := range declared {
		verb := chat.Verb(match[1])
		if handlers[verb] != 1 {
			t.Errorf("the verb %q has %d handlers in the table", verb, handlers[verb])
		}
		if _, ok := chat.ParseButtonData(chat.ButtonData{Verb: verb}.Data()); !ok {
			t.Errorf("the verb %q is missing from the list in bot/chat/button_data.go", verb)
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
