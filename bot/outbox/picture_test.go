package outbox

import (
	"testing"

	"slovoboy/bot/chat"
	"slovoboy/storage"
	"slovoboy/storage/storagetest"
)

func TestAnIDIsReusedOnlyForTheVerySameFile(t *testing.T) {
	db, err := storage.Open(t.Context(), storagetest.SQLite(t))
	if err != nil {
		t.Fatal(err)
	}
	defer db.Close()
	a := attempt{Outbox: &Outbox{config: Config{DB: db}}, state: new(chatState)}
	picture := &chat.Picture{Act: 2}
	attachedAfter := func(digest, id string) chat.Post {
		if err := db.Update(t.Context(), func(tx *storage.Tx) error { return tx.SavePictureID(t.Context(), digest, id) }); err != nil {
			t.Fatal(err)
		}
		post := chat.Post{Picture: picture}
		a.attachPicture(t.Context(), &post)
		return post
	}
	// Earlier releases stored an id under the drawing's key.
	first := attachedAfter(drawingOf(picture).Key(), "square corners")
	if first.PhotoID != "" || len(first.Photo) == 0 {
		t.Fatalf("got the id %q and %d bytes, want an upload", first.PhotoID, len(first.Photo))
	}
	for _, id := range []string{"in this process", "after a restart"} {
		if post := attachedAfter(photoDigest(first.Photo), id); post.PhotoID != id || len(post.Photo) != 0 {
			t.Errorf("%s: got the id %q and %d bytes", id, post.PhotoID, len(post.Photo))
		}
		photoDigests.Clear()
	}
}
