package playground

import (
	"context"
	"time"

	"slovoboy/bot/botapi"
)

// greetingTimeout is how long a page's language waits for the bot's first post.
const greetingTimeout = 15 * time.Second

// ownNames are the languages as a button that offers one would name it.
var ownNames = map[language]string{russian: "Русский", english: "English"}

// offerLanguage turns every chat to the page's language. A chat has only one, so the
// latest newcomer's holds.
func (s *scene) offerLanguage(ctx context.Context, at seat, _ struct{}) (struct{}, error) {
	if err := s.awaitGreeting(ctx, s.groups[0].Chat); err != nil {
		return struct{}{}, err
	}
	for _, g := range s.groups {
		s.chooseLanguage(g.Chat, s.operator(), at.language)
	}
	for role, private := range s.privates {
		s.chooseLanguage(private, s.person(role, at.language), at.language)
	}
	return struct{}{}, nil
}

func (s *scene) awaitGreeting(ctx context.Context, in *botapi.Chat) error {
	ctx, cancel := context.WithTimeout(ctx, greetingTimeout)
	defer cancel()
	if s.telegram.Await(ctx, func() bool { return len(in.Posts()) > 0 }) != nil {
		return errBacklog
	}
	return nil
}

// chooseLanguage has someone press the button with the language's name under the bot's
// greeting. A chat that speaks it already has no such button.
func (s *scene) chooseLanguage(in *botapi.Chat, by botapi.Person, lang language) {
	for _, post := range in.Posts() {
		if button, offered := post.Button(ownNames[lang]); offered {
			in.PressData(by, post, button.Data)
			return
		}
	}
}
