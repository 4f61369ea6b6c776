package outbox

import (
	"context"

	"github.com/rs/zerolog"

	"slovoboy/bot/chat"
	"slovoboy/bot/internal/art"
	"slovoboy/storage"
)

// photoKeeper is an [API] that can send a photo again without uploading it.
type photoKeeper interface {
	SendForReuse(ctx context.Context, to chat.Address, post chat.Post) (id chat.MessageID, photoID string, err error)
}

func drawingOf(p *chat.Picture) art.Picture {
	switch {
	case p.Building != "":
		return art.Finished(art.Building{Key: p.Building, Level: p.Level})
	case p.Monster != "":
		return art.Encounter(art.Monster{Key: p.Monster, Archetype: p.Archetype, Type: p.MonsterType}, p.Act)
	default:
		return art.Scene(p.Act)
	}
}

// attachPicture gives a post the photo of its Picture: by its id if it was uploaded
// before, or else as a file. With neither, the words go alone.
func (a *attempt) attachPicture(ctx context.Context, post *chat.Post) {
	drawing := drawingOf(post.Picture)
	if !a.state.workarounds.stalePhotoID {
		post.PhotoID, _ = a.config.DB.PictureID(ctx, drawing.Key()) // After a failure it is uploaded again.
	}
	if post.PhotoID != "" {
		return
	}
	var err error
	if post.Photo, err = drawing.PNG(); err != nil {
		a.log(zerolog.ErrorLevel).Err(err).Msg("cannot draw a picture")
	}
}

// post sends a new post. If that uploaded a Picture, it returns a record that keeps its id.
func (a *attempt) post(ctx context.Context, to chat.Address, post chat.Post) (chat.MessageID, record, error) {
	keeper, keeps := a.config.API.(photoKeeper)
	if !keeps || post.Picture == nil || len(post.Photo) == 0 {
		id, err := a.config.API.Send(ctx, to, post)
		return id, nil, err
	}
	id, photoID, err := keeper.SendForReuse(ctx, to, post)
	return id, func(ctx context.Context, tx *storage.Tx) error {
		return tx.SavePictureID(ctx, drawingOf(post.Picture).Key(), photoID)
	}, err
}
