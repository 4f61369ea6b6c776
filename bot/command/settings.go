package command

import (
	"context"
	"fmt"

	"slovoboy/bot/chat"
	"slovoboy/bot/screen"
	"slovoboy/game"
)

// settings plays /settings, which may name a time zone.
func (r *request) settings(cmd *chat.Command) error {
	var payload JobPayload
	if len(cmd.Args) > 0 {
		zone, known := r.findZone(cmd.Args)
		if !known {
			r.say(r.view().Notice("settings.unknown_zone"))
			return nil
		}
		payload.Args = []string{zone}
	}
	if cmd.Anonymous || r.id().Private() {
		r.configure(payload)
	} else {
		r.askRights(payload)
	}
	return nil
}

// pressSetting plays a button of /settings.
func (r *request) pressSetting(action chat.ButtonData) error {
	payload := JobPayload{Object: action.Object, Detail: action.Detail}
	if !r.needsAdmin(action) {
		r.configure(payload)
		return nil
	}
	r.askRights(payload)
	r.jobAnswers = true
	return nil
}

// askRights leaves the request to a job, since only Telegram knows who is an
// admin. The job replaces the same person's last one of its sort, if that has
// not started, so that nobody can fill the queue or take all of its workers.
func (r *request) askRights(payload JobPayload) {
	sort := "show"
	if r.Query != "" {
		sort = "press"
	} else if len(payload.Args) > 0 {
		sort = "zone"
	}
	job := r.job(JobSettings, payload)
	job.Key = fmt.Sprintf("%s:%d:%d:%s", JobSettings, r.chat.ID, r.User, sort)
	r.jobs = append(r.jobs, job)
}

// Rights is what Telegram said when asked whether someone is an admin.
type Rights int

// The answers.
const (
	Unchecked Rights = iota
	NotAdmin
	IsAdmin
)

// Configure finishes the command or the press that left a [JobSettings].
func (w *UnitOfWork) Configure(ctx context.Context, in game.ChatID, payload JobPayload, rights Rights) error {
	r, err := w.request(ctx, in, payload.Origin)
	if err != nil {
		return err
	}
	refusal := [...]string{Unchecked: "settings.unchecked", NotAdmin: "settings.admins_only", IsAdmin: ""}[rights]
	switch {
	case refusal == "":
		r.configure(payload)
	case r.Query == "":
		r.whisper(r.view().Notice(refusal))
	default:
		r.toast = r.view().Plain(refusal)
	}
	if r.Query != "" {
		r.answerPress()
	}
	return nil
}

// configure changes a setting for someone who may, and shows the result.
func (r *request) configure(payload JobPayload) {
	prefs, value := &r.chat.Preferences, payload.Detail
	if len(payload.Args) > 0 {
		prefs.Zone = payload.Args[0]
	}
	language := screen.LanguageOf(r.catalogue.Languages, value)
	switch setting := screen.Setting(payload.Object); {
	case setting == screen.ShowSettings:
	case setting == screen.ShowZones:
		r.redraw(r.view().ZoneChoice(r.scene))
		return
	case setting == screen.SetLanguage && language != nil:
		prefs.Language, r.chat.Presence.LanguageOpenUntil = language.Code(), 0
		r.refreshCard()
	case setting == screen.GreetIn && language != nil:
		r.greetIn(language.Code())
		return
	case setting == screen.SetVoice && value < int64(game.VoiceCount):
		prefs.Voice = game.Voice(value)
	case setting == screen.SetZone && value < int64(len(screen.Zones())):
		prefs.Zone = screen.Zones()[value]
	case setting == screen.SetHome:
		prefs.AtHome, prefs.Topic = value != 0, int(r.Topic)
	case setting == screen.SetPinned:
		r.setPinned(value != 0)
	case setting == screen.RenameCompany:
		r.scene.NameCompany()
	case setting == screen.SetLeague:
		if prefs.LeftLeague = value == 0; prefs.LeftLeague {
			r.withdrawShade()
		}
	case setting == screen.SetPause:
		prefs.Paused = value != 0
		r.refreshCard()
	default:
		r.toast = r.view().Plain("press.unknown")
		return
	}
	r.scene.Zone, _ = r.host.zone(prefs.Zone)
	if post := r.view().Settings(r.scene, r.Topic, r.mayPin()); r.Query == "" {
		r.say(post)
	} else {
		r.redraw(post)
	}
}
