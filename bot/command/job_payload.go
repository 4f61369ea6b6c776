package command

import (
	"encoding/json"
	"fmt"

	"slovoboy/game"
	"slovoboy/game/lang"
	"slovoboy/storage"
)

// The kinds of job that commands and buttons leave. Each has a [JobPayload] for
// its payload.
const (
	// JobInspect asks Telegram for the bot's status in a chat, and about its
	// privacy mode: [UnitOfWork.Inspected].
	JobInspect = "inspect"
	// JobGreet greets a supergroup that the bot has joined: [UnitOfWork.Greet].
	JobGreet = "greet"
	// JobSettings asks Telegram whether someone is an admin: [UnitOfWork.Configure].
	JobSettings = "settings"
	// JobDuel ends a duel if nobody has moved: [UnitOfWork.TimeOutDuel].
	JobDuel = "duel"
	// JobReload, JobBalance and JobTune are an operator's /reload, /balance, and
	// press of the button that applies a tuning.
	JobReload  = "reload"
	JobBalance = "balance"
	JobTune    = "tune"
	// JobStats, JobWorkbook and JobLanguage are /stats, /content and /language.
	JobLanguage = "language"
	JobStats    = "stats"
	JobWorkbook = "workbook"
	// JobUpload checks an operator's file, whose id and name are its Args and whose
	// size is its Object. JobPublish is the press that publishes it, or drops it.
	JobUpload  = "upload"
	JobPublish = "publish"
)

// JobPayload is what a job needs to know of the request that left it.
// It is stored as JSON.
type JobPayload struct {
	Origin
	// Language is the chat's, or for [JobGreet] that of whoever added the bot.
	Language string `json:"language,omitzero"`
	// Spoken is that language as the content has it. The worker sets it for an operator's job.
	Spoken *lang.Language `json:"-"`
	// Args are an operator's arguments, or a checked time zone.
	Args []string `json:"args,omitzero"`
	// Object and Detail are a button's, or a duel and its count of moves.
	Object int64 `json:"object,omitzero"`
	Detail int64 `json:"detail,omitzero"`
}

func (p JobPayload) encode() string {
	data, _ := json.Marshal(p) // Strings and numbers always encode.
	return string(data)
}

// PayloadOf reads a job's payload.
func PayloadOf(job storage.Job) (JobPayload, error) {
	var payload JobPayload
	if err := json.Unmarshal([]byte(job.Payload), &payload); err != nil {
		return payload, fmt.Errorf("job %s: %w: %w", job.Key, storage.ErrDamaged, err)
	}
	return payload, nil
}

// delegate leaves the rest of this request to a job.
func (r *request) delegate(kind string, payload JobPayload) {
	r.jobs = append(r.jobs, r.job(kind, payload))
}

func (r *request) job(kind string, payload JobPayload) storage.Job {
	payload.Origin, payload.Language = r.Origin, r.chat.Preferences.Language
	return storage.Job{
		Key: fmt.Sprintf("%s:%d", kind, r.Update), Kind: kind, Slow: kind == JobBalance || kind == JobUpload,
		Chat: r.chat.ID, About: game.UserID(r.User), Payload: payload.encode(),
	}
}
