package jobs

import (
	"context"
	"slices"
	"time"

	"slovoboy/bot/chat"
	"slovoboy/bot/command"
	"slovoboy/bot/report"
	"slovoboy/game"
	"slovoboy/game/audience"
	"slovoboy/game/balance"
	"slovoboy/game/balance/audit"
	"slovoboy/game/balance/worth"
	"slovoboy/game/lang"
	"slovoboy/storage"
)

// The slots are for a text and its chart. A report that is still waiting for its
// recipient is replaced by the next.
var (
	reportSlots   = [...]string{"report", "report:chart"}
	audienceSlots = [...]string{"report:audience", "report:audience_chart"}
)

// evidence is what a report is made from, as one snapshot showed it.
type evidence struct {
	*bench
	now time.Time
	// last is nil before the first report.
	last   *storage.BalanceReport
	fights []game.FightSummary
	// languages has each recipient's.
	languages map[game.ChatID]*lang.Language
}

// report makes the scheduled report, stores it and sends it.
func (w *Worker) report(ctx context.Context) (effect, error) {
	e := evidence{now: w.Host.Clock(), languages: map[game.ChatID]*lang.Language{}}
	if err := w.Host.DB.View(ctx, func(tx *storage.Tx) error { return w.gather(ctx, tx, &e) }); err != nil {
		return nil, err
	}
	measurements, err := e.measure(ctx, e.enemies)
	if err != nil {
		return nil, err
	}
	audited, err := audit.Run(ctx, e.catalogue, e.fights[:min(len(e.fights), audit.MostFights)])
	if err != nil {
		return nil, err
	}
	nightly := &report.Nightly{
		Version: e.version.ID, Measurements: measurements, Band: balance.DefaultBand(), Audit: audited, Sampled: audited.Fights < len(e.fights),
	}
	record := e.record(nightly)
	nightly.Changes = changesSince(e.last, record, e.enemies)
	nightly.Skills = worth.Skills(e.catalogue)
	if nightly.Perks, err = worth.Perks(ctx, e.catalogue); err != nil {
		return nil, err
	}
	entries, err := e.entries(reportSlots[:], func(wording report.Chat) ([]chat.Post, error) { return nightlyPosts(wording, nightly) })
	if err != nil {
		return nil, err
	}
	a, err := w.audience(ctx)
	var more []storage.OutboxEntry
	if err == nil && slices.ContainsFunc(a.Tally, func(day audience.Counts) bool { return day.Messages > 0 }) {
		more, err = e.entries(audienceSlots[:], func(wording report.Chat) ([]chat.Post, error) { return audiencePosts(wording, a) })
	}
	return func(ctx context.Context, work *command.UnitOfWork) error {
		work.Queue(slices.Concat(entries, more)...)
		return work.Tx.AddReport(ctx, record)
	}, err
}

func (w *Worker) gather(ctx context.Context, tx *storage.Tx, e *evidence) (err error) {
	if e.bench, err = w.bench(ctx, tx); err != nil {
		return err
	}
	if e.last, err = tx.LastReport(ctx); w.fatal(err) {
		return err
	}
	since := time.UnixMilli(0)
	if e.last != nil {
		since = e.last.MadeAt
	}
	if e.fights, err = tx.FightsSince(ctx, since, audit.MostFights+1); w.fatal(err) {
		return err
	}
	for _, recipient := range w.Recipients {
		c, err := tx.Chat(ctx, game.ChatID(recipient))
		if err == nil && c.Presence.MovedTo != 0 {
			c, err = tx.Chat(ctx, c.Presence.MovedTo)
		}
		if w.fatal(err) {
			return err
		} else if err != nil {
			c = &storage.Chat{ID: game.ChatID(recipient)}
		}
		e.languages[c.ID] = e.catalogue.Languages.For(c.Preferences.Language)
	}
	return nil
}

// fatal reports whether an error stops the report. An unreadable record does not,
// since it would stop every later report too.
func (w *Worker) fatal(err error) bool {
	if storage.IsUnreadable(err) {
		w.Log.Warn().Err(err).Msg("the report goes on with what could be read")
		return false
	}
	return err != nil
}

// record returns the report as it is stored.
func (e *evidence) record(n *report.Nightly) *storage.BalanceReport {
	r := &storage.BalanceReport{MadeAt: e.now, Version: e.version.ID, Digest: e.version.Digest}
	for i := range n.Measurements {
		if m := &n.Measurements[i]; !n.Band.Fits(m) {
			r.Strays = append(r.Strays, m.Enemy.Type)
		}
	}
	for _, c := range n.Audit.Comparisons {
		r.Findings = append(r.Findings, storage.Finding{
			Measure: string(c.Measure), Fights: c.Fights, Real: c.Real, Predicted: c.Predicted, Margin: c.Margin,
			Gap: c.Verdict == audit.Gap || c.Verdict == audit.TooFew && hasGap(e.last, string(c.Measure)),
		})
	}
	return r
}

func hasGap(r *storage.BalanceReport, measure string) bool {
	return r != nil && slices.ContainsFunc(r.Findings, func(f storage.Finding) bool { return f.Measure == measure && f.Gap })
}

// changesSince returns nil if there is no last report.
func changesSince(last, now *storage.BalanceReport, enemies []*game.Enemy) *report.Changes {
	if last == nil {
		return nil
	}
	changes := &report.Changes{Content: last.Digest != now.Digest, OldVersion: last.Version}
	for _, e := range enemies {
		switch was, is := slices.Contains(last.Strays, e.Type), slices.Contains(now.Strays, e.Type); {
		case is && !was:
			changes.Left = append(changes.Left, e)
		case was && !is:
			changes.Entered = append(changes.Entered, e)
		}
	}
	for _, f := range now.Findings {
		switch was := hasGap(last, f.Measure); {
		case f.Gap && !was:
			changes.Opened = append(changes.Opened, audit.Measure(f.Measure))
		case was && !f.Gap:
			changes.Closed = append(changes.Closed, audit.Measure(f.Measure))
		}
	}
	return changes
}

// nightlyPosts has the chart only when that can differ from the last one.
func nightlyPosts(wording report.Chat, n *report.Nightly) ([]chat.Post, error) {
	posts := []chat.Post{chat.NewPost(wording.Nightly(n))}
	if c := n.Changes; c != nil && !c.Content && len(c.Left)+len(c.Entered) == 0 {
		return posts, nil
	}
	chart, err := chartPost(wording, n.Measurements)
	return append(posts, chart), err
}

// entries sends posts to each recipient, and words them once for each language.
func (e *evidence) entries(slots []string, word func(report.Chat) ([]chat.Post, error)) (entries []storage.OutboxEntry, err error) {
	worded := map[*lang.Language][]chat.Post{}
	for to, language := range e.languages {
		if worded[language] == nil {
			if worded[language], err = word(report.In(language)); err != nil {
				return nil, err
			}
		}
		for i, post := range worded[language] {
			entries = append(entries, storage.OutboxEntry{Chat: to, Slot: slots[i], Class: storage.Report, Anew: true, Post: command.EncodePost(post)})
		}
	}
	return entries, nil
}
