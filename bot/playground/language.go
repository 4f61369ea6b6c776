package playground

import (
	"context"
	"time"
)

// greetingTimeout is how long a page's language waits for the bot's first post.
const greetingTimeout = 15 * time.Second

// ownNames are the languages as a button that offers one would name it.
var ownNames = map[language]string{russian: "Русский", english: "English"}

type languageRequest struct {
	// IfFirst asks only if no page has yet, so that a second window changes nothing.
	IfFirst bool `json:"ifFirst"`
}

// offerLanguage has the group's admin do what one would whose friends speak the page's
// language: press the button with its name under the bot's greeting, if there is one.
func (s *scene) offerLanguage(ctx context.Context, at seat, in languageRequest) (struct{}, error) {
	if s.languageOffered.Swap(true) && in.IfFirst {
		return struct{}{}, nil
	}
	ctx, cancel := context.WithTimeout(ctx, greetingTimeout)
	defer cancel()
	if err := s.telegram.Await(ctx, func() bool { return len(s.group.Posts()) > 0 }); err != nil {
		return struct{}{}, errBacklog
	}
	for _, post := range s.group.Posts() {
		if button, offered := post.Button(ownNames[at.language]); offered {
			s.group.PressData(s.operator(), post, button.Data)
			break
		}
	}
	return struct{}{}, nil
}
