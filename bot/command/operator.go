package command

import (
	"regexp"
	"strings"
	"unicode/utf8"

	"slovoboy/bot/chat"
	"slovoboy/game"
	"slovoboy/locales"
)

// longestAnnouncement, in characters, leaves a card room for the fight.
const longestAnnouncement = 200

// delegateReport leaves an operator's request to a job that answers in their private
// chat, wherever they asked: a report is about the whole bot, and no group's business.
func (r *request) delegateReport(kind string, payload JobPayload) {
	if r.id().Private() {
		r.delegate(kind, payload)
		return
	}
	job := r.job(kind, payload)
	payload.Origin, payload.Language = Origin{Update: r.Update, User: r.User}, r.chat.Preferences.Language
	job.Chat, job.Payload = game.ChatID(r.User), payload.encode()
	r.jobs = append(r.jobs, job)
	if r.Query != "" {
		r.toast = r.view().Plain("operator.in_private")
	} else {
		r.whisper(r.view().Notice("operator.in_private"))
	}
}

func (r *request) balance(cmd *chat.Command) error {
	if r.writerStanding().may(operate) == allowed {
		r.delegateReport(JobBalance, JobPayload{Args: cmd.Args})
		return nil
	}
	h, err := r.heroOf(cmd.From)
	if err == nil {
		r.whisper(r.view().Gold(h.Hero))
	}
	return err
}

// tune plays the button that applies a tuning.
func (r *request) tune(press chat.ButtonData) error {
	r.delegateReport(JobTune, JobPayload{Object: press.Object, Detail: press.Detail})
	return nil
}

var reloadArgument = regexp.MustCompile(`(?i)^(undo|versions|[1-9]\d{0,8})$`)

func (r *request) reload(cmd *chat.Command) error {
	if len(cmd.Args) == 0 || len(cmd.Args) == 1 && reloadArgument.MatchString(cmd.Args[0]) {
		r.delegateReport(JobReload, JobPayload{Args: cmd.Args})
	} else {
		r.say(r.view().Notice("reload.usage"))
	}
	return nil
}

func (r *request) stats(*chat.Command) error {
	r.delegateReport(JobStats, JobPayload{})
	return nil
}

// announceLine sets the line that each chat's next card carries.
func (r *request) announceLine(cmd *chat.Command) error {
	line, key := cmd.Text, "announce.done"
	switch {
	case line == "" || utf8.RuneCountInString(line) > longestAnnouncement:
		r.say(r.view().Notice("announce.usage", locales.Number("Most", longestAnnouncement)))
		return nil
	case strings.EqualFold(line, "off"):
		line, key = "", "announce.withdrawn"
	}
	r.say(r.view().Notice(key, locales.Text("Line", line)))
	return r.setAnnouncement(line)
}

// content asks for the workbook.
func (r *request) content(*chat.Command) error {
	r.delegateReport(JobWorkbook, JobPayload{})
	return nil
}

// language lists the languages, asks for the workbook of one, or with "remove" for its removal.
func (r *request) language(cmd *chat.Command) error {
	args := cmd.Args
	if len(args) > 2 || len(args) > 0 && strings.EqualFold(args[0], "remove") != (len(args) == 2) {
		args = nil // The list says what may be typed.
	}
	r.delegateReport(JobLanguage, JobPayload{Args: args})
	return nil
}

// ignores reports whether an update is a file from someone who is no operator. Such
// a file is not downloaded, and makes no chat.
func (w *UnitOfWork) ignores(u chat.Update) bool {
	return u.Upload != nil && !w.host.isOperator(u.Upload.From.ID)
}

// upload leaves an operator's file to a job, which downloads and checks it.
func (r *request) upload(file *chat.Upload) {
	r.delegate(JobUpload, JobPayload{Args: []string{file.FileID, file.Name}, Object: file.Size})
}

// publish plays the buttons under a file's changes.
func (r *request) publish(press chat.ButtonData) error {
	r.delegateReport(JobPublish, JobPayload{Object: press.Object, Detail: press.Detail})
	return nil
}
