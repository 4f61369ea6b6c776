package app

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"

	"slovoboy/bot/command"
	"slovoboy/bot/screen"
	"slovoboy/game"
)

// done answers an action that has been committed.
type done struct {
	Toast string `json:"toast"`
	// Go is the screen that follows, unless the page stays where it is.
	Go string `json:"go"`
}

// perform returns the call that plays an action. A refusal undoes the transaction.
func (s *Server) perform(a *screen.Action) func(context.Context, call) (done, error) {
	return func(ctx context.Context, c call) (result done, err error) {
		body, err := io.ReadAll(c.body)
		if _, tooLong := errors.AsType[*http.MaxBytesError](err); tooLong {
			return result, failure{http.StatusRequestEntityTooLarge, fmt.Sprintf("a body has at most %d bytes", mostBodyBytes)}
		}
		press, err := a.Read(body)
		if err != nil {
			return result, failure{http.StatusBadRequest, "the body is not this call's: " + err.Error()}
		}
		err = s.act(ctx, c.hero, func(v *command.Visit) error {
			toast, then, err := v.Play(press)
			result = done{toast, then.Route()}
			switch refusal, refused := errors.AsType[game.Refusal](err); {
			case refusal == game.Stale:
				return failure{http.StatusConflict, v.View().Plain("app.stale")}
			case refused:
				return failure{http.StatusUnprocessableEntity, v.View().Refusal(refusal)}
			default:
				return err
			}
		})
		return result, err
	}
}

// comeBack is the one call that someone who sits out may make.
func (s *Server) comeBack(ctx context.Context, c call) (done, error) {
	if c.hero.Chat == 0 {
		return done{}, command.ErrNotAdmitted
	}
	return done{}, s.config.Host.ComeBack(ctx, c.hero, s.writes.run)
}
