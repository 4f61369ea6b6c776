package command

import (
	"context"
	"time"

	"slovoboy/bot/chat"
	"slovoboy/game"
	"slovoboy/storage"
)

// messenger stands for Telegram, as far as membership goes. It says nothing of
// anyone whom it does not list.
type messenger struct {
	host  *Host
	says  map[chat.UserID]chat.Membership
	asked int
	// meanwhile runs while a question is out.
	meanwhile func()
}

// connect gives the fixture a messenger, and one Host from then on.
func (f *fixture) connect() *messenger {
	m := &messenger{host: f.host(), says: map[chat.UserID]chat.Membership{}, meanwhile: func() {}}
	m.host.Membership = func(_ context.Context, _ chat.ID, user chat.UserID) chat.Membership {
		m.asked++
		m.meanwhile()
		return m.says[user]
	}
	f.telegram = m
	return m
}

// takeJobs removes and returns the jobs of one kind that are due.
func (f *fixture) takeJobs(kind string) (jobs []storage.Job) {
	f.Helper()
	for _, slow := range []bool{false, true} {
		for {
			lease, err := f.db.LeaseJob(f.Context(), slow, time.Now().Add(time.Second), time.Minute)
			if f.must(err); lease == nil {
				break
			}
			f.must(f.db.Update(f.Context(), func(tx *storage.Tx) error { return tx.FinishJob(f.Context(), lease) }))
			if lease.Kind == kind {
				jobs = append(jobs, lease.Job)
			}
		}
	}
	return jobs
}

// resume does a [JobPress] as a worker would.
func (f *fixture) resume(job storage.Job) AfterCommit {
	f.Helper()
	payload, err := PayloadOf(job)
	f.must(err)
	effect, err := f.host().ResumePress(f.Context(), job.Chat, payload)
	f.must(err)
	return f.transact(func(w *UnitOfWork) error { return effect(f.Context(), w) })
}

// tap presses a button in the basic group, sees it through, and returns its one toast.
func (f *fixture) tap(from chat.Person, action chat.ButtonData) string {
	f.Helper()
	f.wait(time.Second) // Or it would be a double tap.
	answers := f.play(f.press(basicGroup, from, action)).Answers
	for _, job := range f.takeJobs(JobPress) {
		answers = append(answers, f.resume(job).Answers...)
	}
	if len(answers) != 1 {
		f.Fatalf("a press was answered %d times", len(answers))
	}
	return answers[0].Text
}

func atOnce(_ context.Context, run func() error) error { return run() }

// visit is a call of the Mini App in the basic group.
func (f *fixture) visit(p chat.Person, work func(*Visit) error) error {
	return f.host().Peek(f.Context(), storage.HeroKey{Chat: game.ChatID(basicGroup), User: game.UserID(p.ID)}, atOnce, work)
}

// sees reports whether the Mini App tells a person the name of Boris.
func (f *fixture) sees(p chat.Person) (sees bool) {
	err := f.visit(p, func(v *Visit) error {
		names, err := v.Names([]int64{int64(boris.ID)})
		sees = names[game.UserID(boris.ID)] != ""
		return err
	})
	return sees && err == nil
}

// answering makes a command a reply to a person's message.
func answering(p chat.Person, u chat.Update) chat.Update {
	u.Command.Answered = &p
	return u
}

func (f *fixture) roster(p chat.Person, left bool) chat.Update {
	u := f.update(basicGroup)
	u.Roster = &chat.RosterChange{Users: []chat.UserID{p.ID}, Left: left}
	return u
}

// replies plays updates, and returns the texts that the basic group is then sent.
func (f *fixture) replies(updates ...chat.Update) (texts []string) {
	f.Helper()
	f.takeOutbox(basicGroup)
	f.play(updates...)
	for _, entry := range f.takeOutbox(basicGroup) {
		if entry.Class == storage.Reply {
			texts = append(texts, f.postOf(entry).Text)
		}
	}
	return texts
}
