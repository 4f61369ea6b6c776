package doctor

import (
	"bytes"
	"context"
	"errors"
	"image"
	"image/color"
	"image/png"
	"strings"
	"time"

	"slovoboy/bot/chat"
	"slovoboy/internal/ctxtime"
)

const (
	// Telegram has been seen to refuse an ephemeral edit of over 1,024 characters.
	// The bot relies on the first length, and only notes the fate of the second.
	reliedOnEdit = 1024
	hopedForEdit = 2048
	// longestRetry is the longest pause asked for by Telegram that a trial waits out.
	longestRetry = 30 * time.Second
	cleanUpTime  = 2 * time.Minute

	adminCure = "make the bot an admin to try this"
)

// chatTrial is a Trial under way.
type chatTrial struct {
	Setup
	Trial
	chat chat.ID
	// posts are the public messages to delete at the end.
	posts []chat.MessageID
}

// TryChat does in one chat what the bot relies on, with the bot's own calls, and
// deletes what it has posted, also if ctx ends early.
func TryChat(ctx context.Context, setup Setup, id chat.ID) Trial {
	t := &chatTrial{Setup: setup, chat: id}
	if t.look(ctx) {
		t.tryPosts(ctx)
		t.tryEphemeral(ctx)
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), cleanUpTime)
	defer cancel()
	t.cleanUp(ctx)
	return t.Trial
}

// look learns what sort of chat it is, and reports whether the bot is in it.
func (t *chatTrial) look(ctx context.Context) bool {
	return t.step(ctx, "find the chat", Fail, "add the bot there, and check the id with its minus sign", func() error {
		me, err := t.Telegram.Identify(ctx)
		if err != nil {
			return err
		}
		t.readsAll = me.ReadsAll
		if t.chatType, err = t.Telegram.ChatType(ctx, t.chat); err != nil || t.chat.Private() {
			return err
		}
		t.standing, err = t.Telegram.Status(ctx, t.chat)
		return err
	})
}

// post is step for a call that makes a public message. It returns zero if that failed.
func (t *chatTrial) post(ctx context.Context, name string, ifRefused Verdict, cure string, send func() (chat.MessageID, error)) (id chat.MessageID) {
	if t.step(ctx, name, ifRefused, cure, func() (err error) { id, err = send(); return err }) {
		t.posts = append(t.posts, id)
	}
	return id
}

func trialPost(text string) chat.Post {
	return chat.Post{Text: "🩺 <b>slovoboy doctor</b>\n" + text, Keyboard: [][]chat.Button{{{Label: "🩺", Data: "doctor"}}}}
}

func (t *chatTrial) tryPosts(ctx context.Context) {
	here := chat.Address{Chat: t.chat}
	first := t.post(ctx, "post", Fail, "let the bot write there; in a forum, open General for this trial", func() (chat.MessageID, error) {
		return t.Telegram.Send(ctx, here, trialPost("Проверка, сейчас исчезнет. A test, soon gone."))
	})
	if first == 0 {
		t.skip("needs a post", "edit", "pin", "picture", "picture by file_id")
		return
	}
	t.step(ctx, "edit", Fail, "", func() error {
		return t.Telegram.Edit(ctx, t.chat, first, trialPost("<blockquote expandable>▰▰▰▱▱ <i>Edited.</i></blockquote>"))
	})
	pinned := t.step(ctx, "pin", Warn, "the card stays unpinned until the bot is an admin who may pin", func() error {
		return t.Telegram.Pin(ctx, t.chat, first)
	})
	picture := t.post(ctx, "picture", Warn, "the chat gets words in place of pictures until photos are allowed", func() (chat.MessageID, error) {
		return t.Telegram.Send(ctx, here, chat.Post{Text: "🩺", Photo: trialPicture()})
	})
	// A pin leaves a note in the chat, whose id only an update would tell. A reply to
	// the one id between the two posts shows whether that is the note.
	if pinned && picture == first+2 {
		here.ReplyTo = first + 1
	}
	noteFound := false
	if file := t.Telegram.LastSent().File; picture == 0 {
		t.skip("needs a picture", "picture by file_id")
	} else if t.post(ctx, "picture by file_id", Fail, "", func() (chat.MessageID, error) {
		if file == "" {
			return 0, errors.New("the reply to the upload has no file_id")
		}
		return t.Telegram.Send(ctx, here, chat.Post{PhotoID: file, Text: "🩺"})
	}) != 0 && t.Telegram.LastSent().AnswersOwnPin {
		t.posts, noteFound = append(t.posts, here.ReplyTo), true
	}
	if pinned {
		t.step(ctx, "unpin", Fail, "", func() error { return t.Telegram.Unpin(ctx, t.chat, first) })
		t.pinNoteLeft = !noteFound
	}
}

func trialPicture() []byte {
	var file bytes.Buffer
	teal := image.NewPaletted(image.Rect(0, 0, 320, 80), color.Palette{color.RGBA{R: 42, G: 157, B: 143, A: 255}})
	_ = png.Encode(&file, teal) // A buffer takes any write.
	return file.Bytes()
}

// tryEphemeral needs an admin bot. Any other may only answer a press or a hidden
// command, and the doctor takes no update.
func (t *chatTrial) tryEphemeral(ctx context.Context) {
	steps := []string{"ephemeral post", "ephemeral edit, 1,024 characters", "ephemeral edit, 2,048 characters", "ephemeral delete"}
	if t.chat.Private() {
		t.skip("only for groups", steps...)
		return
	}
	receiver := t.operatorInChat(ctx)
	if receiver == 0 {
		t.skip("needs someone from ADMIN_IDS in the chat", steps...)
		return
	}
	ifRefused, cure := Warn, "personal screens are posted for all to see"
	if t.standing != chat.Admin {
		ifRefused, cure = Skipped, adminCure
	}
	var id chat.MessageID
	if !t.step(ctx, steps[0], ifRefused, cure, func() error {
		if err := t.Telegram.SendEphemeral(ctx, chat.Window{Chat: t.chat, User: receiver}, trialPost("Only you see this.")); err != nil {
			return err
		}
		if id = t.Telegram.LastSent().Ephemeral; id == 0 {
			return t.notHidden()
		}
		return nil
	}) {
		t.skip("needs an ephemeral post", steps[1:]...)
		return
	}
	edit := func(length int) func() error {
		return func() error {
			return t.Telegram.EditEphemeral(ctx, t.chat, receiver, id, chat.Post{Text: strings.Repeat("я", length)})
		}
	}
	t.step(ctx, steps[1], Fail, "", edit(reliedOnEdit))
	t.step(ctx, steps[2], Warn, "a known limit, and the bot does without such edits", edit(hopedForEdit))
	ctx = context.WithoutCancel(ctx)
	t.step(ctx, steps[3], Fail, "", func() error { return t.Telegram.DeleteEphemeral(ctx, t.chat, receiver, id) })
}

// notHidden handles a server that ignored the wish to hide a post.
func (t *chatTrial) notHidden() error {
	if public := t.Telegram.LastSent().Public; public != 0 {
		t.posts = append(t.posts, public)
	}
	return errors.New("the server made a public post instead")
}

func (t *chatTrial) operatorInChat(ctx context.Context) chat.UserID {
	for _, operator := range t.Operators {
		if status, err := t.Telegram.StatusOf(ctx, t.chat, operator); err == nil && status != chat.Gone {
			return operator
		}
	}
	return 0
}

func (t *chatTrial) cleanUp(ctx context.Context) {
	if len(t.posts) == 0 {
		return
	}
	t.step(ctx, "delete", Fail, "delete the trial's posts by hand", func() (failure error) {
		for _, id := range t.posts {
			err := t.Telegram.Delete(ctx, t.chat, id)
			// A running bot, or an earlier attempt, may have deleted it already.
			if err != nil && !chat.CausedBy(err, chat.MessageGone) {
				failure = err
			}
		}
		return failure
	})
}

// step makes one attempt, and another if Telegram asks for a short pause. It adds
// a row to the table, and reports whether the attempt succeeded.
func (t *chatTrial) step(ctx context.Context, name string, ifRefused Verdict, cure string, attempt func() error) bool {
	wait := t.Pause
	for retried := false; ; retried = true {
		ctxtime.Sleep(ctx, wait)
		began := time.Now()
		err := attempt()
		refusal, refused := errors.AsType[*chat.APIError](err)
		if refused && refusal.Cause == chat.TooFast && refusal.RetryAfter <= longestRetry && !retried {
			wait = refusal.RetryAfter
			continue
		}
		t.Steps = append(t.Steps, stepOf(name, time.Since(began), err, ifRefused, cure))
		return err == nil
	}
}

func (t *chatTrial) skip(why string, names ...string) {
	for _, name := range names {
		t.Steps = append(t.Steps, Step{Name: name, Verdict: Skipped, Note: why})
	}
}
