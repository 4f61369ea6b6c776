package command

import (
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"slovoboy/bot/chat"
	"slovoboy/locales"
	"slovoboy/storage"
)

// longestAnnouncement, in characters, leaves a card room for the fight.
const longestAnnouncement = 200

// operatorOnly reports whether the asker is an operator, and refuses them if not.
func (r *request) operatorOnly() bool {
	allowed := r.host.isOperator(r.User)
	if !allowed {
		r.whisper(r.view().NotOperator(r.User))
	}
	return allowed
}

func (r *request) balance(cmd *chat.Command) error {
	if r.host.isOperator(r.User) {
		r.delegate(JobBalance, JobPayload{Args: cmd.Args})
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
	r.delegateButton(JobTune, press)
	return nil
}

// delegateButton leaves an operator's button to a job, and refuses anyone else.
func (r *request) delegateButton(kind string, press chat.ButtonData) {
	if r.host.isOperator(r.User) {
		r.delegate(kind, JobPayload{Object: press.Object, Detail: press.Detail})
	} else {
		r.toast = r.view().Plain("operator.only", locales.Text("ID", strconv.FormatInt(int64(r.User), 10)))
	}
}

var reloadArgument = regexp.MustCompile(`(?i)^(undo|versions|[1-9]\d{0,8})$`)

func (r *request) reload(cmd *chat.Command) error {
	switch {
	case !r.operatorOnly():
	case len(cmd.Args) == 0 || len(cmd.Args) == 1 && reloadArgument.MatchString(cmd.Args[0]):
		r.delegate(JobReload, JobPayload{Args: cmd.Args})
	default:
		r.say(r.view().Notice("reload.usage"))
	}
	return nil
}

func (r *request) stats(*chat.Command) error {
	var payload JobPayload
	if r.host.SimulatedTime { // The last day to show is the chat's, and not the clock's.
		payload.Object = int64(r.scene.Now)
	}
	if r.operatorOnly() {
		r.delegate(JobStats, payload)
	}
	return nil
}

// summon puts a monster in place of the chat's, and shows its card.
func (r *request) summon(cmd *chat.Command) error {
	if !r.operatorOnly() {
		return nil
	}
	if len(cmd.Args) != 1 {
		r.say(r.view().Notice("summon.usage"))
		return nil
	}
	enemy := r.catalogue.Enemy(cmd.Args[0])
	if enemy == nil {
		r.say(r.view().Notice("summon.unknown", locales.Text("Key", cmd.Args[0])))
		return nil
	}
	r.scene.SummonEnemy(enemy)
	r.refreshCard()
	return r.fight(cmd)
}

// announceLine sets the line that each chat's next card carries.
func (r *request) announceLine(cmd *chat.Command) error {
	line, key := cmd.Text, "announce.done"
	switch {
	case !r.operatorOnly():
		return nil
	case line == "" || utf8.RuneCountInString(line) > longestAnnouncement:
		r.say(r.view().Notice("announce.usage", locales.Number("Most", longestAnnouncement)))
		return nil
	case strings.EqualFold(line, "off"):
		line, key = "", "announce.withdrawn"
	}
	r.say(r.view().Notice(key, locales.Text("Line", line)))
	return r.Tx.Announce(r.ctx, storage.Announcement{Line: line, MadeAt: r.clock})
}

// content asks for the workbook.
func (r *request) content(*chat.Command) error {
	switch {
	case !r.operatorOnly():
	case r.id().Private():
		r.delegate(JobWorkbook, JobPayload{})
	default:
		r.whisper(r.view().Notice("content.in_private"))
	}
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
	r.delegateButton(JobPublish, press)
	return nil
}
