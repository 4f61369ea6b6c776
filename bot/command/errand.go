package command

import (
	"encoding/json"
	"fmt"

	"slovoboy/game"
	"slovoboy/storage"
)

// The kinds of job that commands and buttons leave. Each has an [Errand] for
// its payload.
const (
	// JobInspect asks Telegram for the bot's status in a chat, and about its
	// privacy mode: [World.Inspected].
	JobInspect = "inspect"
	// JobGreet greets a supergroup that the bot has joined: [World.Greet].
	JobGreet = "greet"
	// JobSettings asks Telegram whether someone is an admin: [World.Configure].
	JobSettings = "settings"
	// JobDuel ends a duel if nobody has moved: [World.TimeOutDuel].
	JobDuel = "duel"
	// JobReload, JobBalance and JobTune are an operator's /reload, /balance, and
	// press of the button that applies a tuning.
	JobReload  = "reload"
	JobBalance = "balance"
	JobTune    = "tune"
)

// Errand is a job's payload: what it needs to know of the request that left it.
// It is stored as JSON.
type Errand struct {
	Origin
	// Language is the chat's.
	Language string `json:"language,omitzero"`
	// Args are an operator's arguments, or a checked time zone.
	Args []string `json:"args,omitzero"`
	// Object and Detail are a button's, or a duel and its count of moves.
	Object int64 `json:"object,omitzero"`
	Detail int64 `json:"detail,omitzero"`
}

func (e Errand) payload() string {
	data, _ := json.Marshal(e) // Strings and numbers always encode.
	return string(data)
}

// ErrandOf reads a job's payload.
func ErrandOf(job storage.Job) (Errand, error) {
	var errand Errand
	if err := json.Unmarshal([]byte(job.Payload), &errand); err != nil {
		return errand, fmt.Errorf("job %s: %w: %w", job.Key, storage.ErrDamaged, err)
	}
	return errand, nil
}

// delegate leaves the rest of this request to a job.
func (r *request) delegate(kind string, errand Errand) { r.jobs = append(r.jobs, r.job(kind, errand)) }

func (r *request) job(kind string, errand Errand) storage.Job {
	errand.Origin, errand.Language = r.Origin, r.chat.Preferences.Language
	return storage.Job{
		Key: fmt.Sprintf("%s:%d", kind, r.Update), Kind: kind, Slow: kind == JobBalance,
		Chat: r.chat.ID, About: game.UserID(r.User), Payload: errand.payload(),
	}
}
