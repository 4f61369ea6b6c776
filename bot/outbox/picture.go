package outbox

import (
	"context"
	"crypto/sha256"
	"fmt"
	"sync"

	"github.com/rs/zerolog"

	"slovoboy/bot/chat"
	"slovoboy/bot/internal/art"
	"slovoboy/storage"
)

func drawingOf(p *chat.Picture) art.Picture {
	switch {
	case p.Shade != "":
		return art.ParseShade(p.Shade).Scene()
	case p.Ending:
		return art.Ending()
	case p.Building != "":
		return art.Finished(art.Building{Key: p.Building, Level: p.Level})
	case p.Monster != "":
		return art.Encounter(art.Monster{Key: p.Monster, Archetype: p.Archetype, Type: p.MonsterType}, p.Act)
	default:
		return art.Scene(p.Act)
	}
}

// photoDigests has the digest of each photo that this process has rendered, by its
// drawing's key. Ids are stored under the digest of the file itself, so a release that
// renders a drawing otherwise uploads it anew.
var photoDigests sync.Map

func photoDigest(photo []byte) string { return fmt.Sprintf("%x", sha256.Sum256(photo)) }

// attachPicture gives a post the photo of its Picture: by its id if it was uploaded
// before, or else as a file. With neither, the words go alone.
func (a *attempt) attachPicture(ctx context.Context, post *chat.Post) {
	drawing := drawingOf(post.Picture)
	if known, ok := photoDigests.Load(drawing.Key()); ok {
		digest, _ := known.(string)
		if post.PhotoID = a.photoID(ctx, digest); post.PhotoID != "" {
			return
		}
	}
	photo, err := drawing.PNG()
	if err != nil {
		a.log(zerolog.ErrorLevel).Err(err).Msg("cannot draw a picture")
		return
	}
	digest := photoDigest(photo)
	photoDigests.Store(drawing.Key(), digest)
	if post.PhotoID = a.photoID(ctx, digest); post.PhotoID == "" {
		post.Photo = photo
	}
}

// photoID returns "" for a photo that must be uploaded.
func (a *attempt) photoID(ctx context.Context, digest string) string {
	if a.state.workarounds.stalePhotoID {
		return ""
	}
	id, _ := a.config.DB.PictureID(ctx, digest) // After a failure it is uploaded again.
	return id
}

// post sends a new post. If that uploaded a Picture, it returns a record that keeps its id.
func (a *attempt) post(ctx context.Context, to chat.Address, post chat.Post) (chat.MessageID, record, error) {
	id, photoID, err := a.config.API.SendForReuse(ctx, to, post)
	if post.Picture == nil || len(post.Photo) == 0 {
		return id, nil, err
	}
	return id, func(ctx context.Context, tx *storage.Tx) error {
		return tx.SavePictureID(ctx, photoDigest(post.Photo), photoID)
	}, err
}
