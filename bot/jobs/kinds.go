package jobs

import (
	"context"
	"fmt"
	"strconv"
	"time"

	"slovoboy/bot/chat"
	"slovoboy/bot/command"
	"slovoboy/game"
	"slovoboy/storage"
)

// rightsTimeout leaves time to answer a press when Telegram does not say who is an admin.
const rightsTimeout = 5 * time.Second

// prepare does the part of a job that needs no transaction, and returns the rest.
func (w *Worker) prepare(ctx context.Context, job storage.Job) (effect, error) {
	switch job.Kind {
	case storage.JobCardLost:
		return func(ctx context.Context, work *command.UnitOfWork) error { return work.CardLost(ctx, job.Chat) }, nil
	case storage.JobPostponed:
		return func(ctx context.Context, work *command.UnitOfWork) error {
			return work.PostPostponed(ctx, job.Chat, job.Payload)
		}, nil
	case storage.JobMoved:
		to, err := strconv.ParseInt(job.Payload, 10, 64)
		return func(ctx context.Context, work *command.UnitOfWork) error {
			return work.Move(ctx, job.Chat, game.ChatID(to))
		}, err
	case command.JobForget:
		user, err := strconv.ParseInt(job.Payload, 10, 64)
		return func(ctx context.Context, work *command.UnitOfWork) error {
			return work.ForgetIn(ctx, job.Chat, game.UserID(user))
		}, err
	case command.JobLeague, command.JobNewspaper:
		return func(ctx context.Context, work *command.UnitOfWork) error {
			return work.KeepLeague(ctx, job.Chat, job.Kind)
		}, nil
	case storage.JobPin:
		return w.pin(ctx, job)
	case storage.JobUnpin:
		return w.unpin(ctx, job)
	case command.JobLookAtPin:
		return w.lookAtPin(ctx, job.Chat)
	case jobReport:
		return w.report(ctx)
	}

	payload, err := command.PayloadOf(job)
	if err != nil {
		return nil, err
	}
	if isDeskWork(job) {
		catalogue, err := storage.Read(ctx, w.Host.DB, w.Host.Catalogue)
		if err != nil {
			return nil, err
		}
		payload.Spoken = catalogue.Languages.For(payload.Language)
	}
	switch job.Kind {
	case command.JobDuel:
		return func(ctx context.Context, work *command.UnitOfWork) error {
			return work.TimeOutDuel(ctx, job.Chat, payload)
		}, nil
	case command.JobShade:
		return func(ctx context.Context, work *command.UnitOfWork) error {
			return work.TellShadesHome(ctx, job.Chat, payload)
		}, nil
	case command.JobGreet:
		return func(ctx context.Context, work *command.UnitOfWork) error { return work.Greet(ctx, job.Chat, payload) }, nil
	case command.JobPress:
		return w.Host.ResumePress(ctx, job.Chat, payload)
	case command.JobSeparateBans:
		return func(ctx context.Context, work *command.UnitOfWork) error { return work.SeparateBans(ctx, job.Chat) }, nil
	case command.JobInspect:
		return w.inspect(ctx, job.Chat, payload)
	case command.JobSettings:
		return w.checkRights(ctx, job.Chat, payload), nil
	case command.JobReload:
		return w.reload(job.Chat, payload), nil
	case command.JobBalance:
		return w.balance(ctx, job.Chat, payload)
	case command.JobStats:
		return w.stats(ctx, job.Chat, payload)
	case command.JobWorkbook:
		return w.sendWorkbook(ctx, job.Chat, payload)
	case command.JobLanguage:
		return w.language(ctx, job.Chat, payload)
	case command.JobUpload:
		return w.checkUpload(ctx, job.Chat, payload)
	case command.JobPublish:
		return publishUpload(job.Chat, payload), nil
	case command.JobTune:
		return w.tune(job.Chat, payload), nil
	default:
		return nil, fmt.Errorf("this release knows no job of the kind %q", job.Kind)
	}
}

func (w *Worker) inspect(ctx context.Context, in game.ChatID, payload command.JobPayload) (effect, error) {
	status, err := w.Telegram.Status(ctx, chat.ID(in))
	if err == nil && status == chat.Member {
		err = w.Telegram.CheckPrivacy(ctx)
	}
	if isFinal(err) {
		return noEffect, nil // The chat's next command will ask anew.
	}
	return func(ctx context.Context, work *command.UnitOfWork) error {
		return work.Inspected(ctx, in, payload, status)
	}, err
}

// checkRights does not retry: someone is waiting, and can simply press again.
func (w *Worker) checkRights(ctx context.Context, in game.ChatID, payload command.JobPayload) effect {
	ctx, cancel := context.WithTimeout(ctx, rightsTimeout)
	defer cancel()
	rights := command.NotAdmin
	switch admin, err := w.Telegram.IsAdmin(ctx, chat.ID(in), payload.User); {
	case err != nil:
		w.Log.Warn().Err(err).Int64("chat", int64(in)).Msg("cannot check who is an admin")
		rights = command.Unchecked
	case admin:
		rights = command.IsAdmin
	}
	return func(ctx context.Context, work *command.UnitOfWork) error {
		return work.Configure(ctx, in, payload, rights)
	}
}
