package jobs

import (
	"context"
	"errors"
	"slices"

	"slovoboy/bot/chat"
	"slovoboy/bot/command"
	"slovoboy/bot/screen"
	"slovoboy/game"
	"slovoboy/locales"
	"slovoboy/locales/rich"
	"slovoboy/storage"
)

var (
	errCrashed = errors.New("the process ended while the job ran")
	errPanic   = errors.New("panic")
)

// isDeskWork reports whether a job works for the operators, who can ask for it again.
// These are the jobs that read files, run the simulator or go through all the chats.
func isDeskWork(job storage.Job) bool {
	return job.Slow || slices.Contains([]string{
		command.JobReload, command.JobTune, command.JobStats, command.JobWorkbook, command.JobLanguage, command.JobPublish,
	}, job.Kind)
}

// mayHaveCrashed reports whether a job must not be run, as it may end this process too.
// Nothing tells the job that ended a process from one that a power cut caught. So a chat's
// own small job, such as a duel's end, which nobody could ask for again, has one more try.
func mayHaveCrashed(lease *storage.Lease) bool {
	return lease.Crashes > 1 || lease.Crashes == 1 && isDeskWork(lease.Job)
}

// isHopeless reports whether a failed attempt at a job is its last.
func isHopeless(lease *storage.Lease, err error) bool {
	return errors.Is(err, errCrashed) || errors.Is(err, errPanic) && isDeskWork(lease.Job) || lease.Attempt == storage.MaxAttempts
}

// giveUp ends a job for good, and tells the operators in the same transaction. That
// loads nothing of the job's, not even the content, so it cannot crash as the job did.
func (w *Worker) giveUp(ctx context.Context, lease *storage.Lease, cause error) error {
	ctx, cancel := context.WithTimeout(ctx, databaseTimeout)
	defer cancel()
	err := w.Host.DB.Update(ctx, func(tx *storage.Tx) error {
		if err := tx.GiveUpJob(ctx, lease, w.Host.Clock()); err != nil {
			return err
		}
		if _, refused := errors.AsType[*chat.APIError](cause); refused {
			return nil // An outage of Telegram ends many jobs, and the operators can mend none.
		}
		var notices []storage.OutboxEntry
		for _, operator := range w.Host.Operators {
			var language string
			if private, err := tx.Chat(ctx, game.ChatID(operator)); err == nil {
				language = private.Preferences.Language
			} else if !storage.IsUnreadable(err) {
				return err
			}
			notices = append(notices, storage.OutboxEntry{
				Chat: game.ChatID(operator), Slot: "gave_up:" + lease.Kind, About: game.UserID(operator), Anew: true,
				Post: command.EncodePost(givenUp(screen.In(language), lease.Job, cause)),
			})
		}
		return tx.Queue(ctx, notices)
	})
	if err == nil {
		w.Host.Committed(command.AfterCommit{Entries: true})
	}
	return err
}

// givenUp tells an operator which job was given up, why, and what to do.
func givenUp(view screen.View, job storage.Job, cause error) chat.Post {
	why, cure := "job.failed", "job.revive"
	if errors.Is(cause, errCrashed) {
		why = "job.crashed"
	}
	switch {
	case job.Kind == command.JobUpload:
		cure = "job.send_again"
	case job.Kind == jobReport:
		cure = "job.next_report"
	case isDeskWork(job):
		cure = "job.ask_again"
	}
	key := locales.Text("Key", job.Key)
	return chat.NewPost(rich.Join("\n", view.Say(why, key), view.Say(cure, key)))
}
