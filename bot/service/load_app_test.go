package service_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"slices"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"slovoboy/bot/botapi"
)

const (
	appCallsPerSecond = 200
	openPages         = 1000
	timedHits         = 20
)

// appClient keeps a connection for each open page.
var appClient = &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: 2 * openPages}}

// freeAddress returns an address on loopback that nothing listens on now.
func freeAddress(b *testing.B) string {
	listener, err := new(net.ListenConfig).Listen(b.Context(), "tcp", anyPort)
	if err != nil {
		b.Fatal(err)
	}
	defer listener.Close()
	return listener.Addr().String()
}

// callApp makes a call as a chat's first person, and decodes its answer.
func (t *town) callApp(ctx context.Context, c *circle, name, body string, answer any) error {
	launch := botapi.LaunchData(c.people[0], fmt.Sprint("c", c.ID()), time.Now())
	response, err := appClient.Do(appRequest(ctx, "http://"+t.app+"/", launch, name, body))
	if err != nil {
		return err
	}
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	if err != nil || response.StatusCode != http.StatusOK {
		return errors.Join(err, fmt.Errorf("%s: %s %s", name, response.Status, text))
	}
	return json.Unmarshal(text, answer)
}

// The calls come by the clock amid steady talk, and one in seven writes.
func benchmarkAppCalls(b *testing.B, t *town) {
	names := []string{"fight", "hero", "bag", "fight", "camp", "top", "seen"}
	var waits stopwatch
	for b.Loop() {
		var callers errgroup.Group
		callers.Go(func() error { t.talkSteadily(t.groups); return nil })
		began := time.Now()
		for i := range int(steadyFor.Seconds()) * appCallsPerSecond {
			due := began.Add(time.Duration(i) * time.Second / appCallsPerSecond)
			time.Sleep(time.Until(due))
			callers.Go(func() error {
				defer func() { waits.add(time.Since(due)) }()
				name, body := names[i%len(names)], ""
				if name == "seen" {
					body = `{"revision":0}`
				}
				return t.callApp(t.ctx, t.groups[i%len(t.groups)], name, body, new(struct{}))
			})
		}
		t.check(b, callers.Wait())
		t.settle(b)
	}
	laps := waits.take()
	reportOnly(b, map[string]float64{"p50-ms": percentileMs(laps, 50), "p99-ms": percentileMs(laps, 99)})
}

// liveFight is the part of the fight that a benchmark follows.
type liveFight struct {
	Digest string
	Stage  struct{ Hits []shownHit }
}

type shownHit struct{ Number, Damage int64 }

// follow keeps a page open on a chat's fight until done says so or ctx ends.
func (t *town) follow(ctx context.Context, c *circle, done func(liveFight) bool) error {
	for fight := (liveFight{}); ; {
		if err := t.callApp(ctx, c, "fight?after="+fight.Digest, "", &fight); errors.Is(err, context.Canceled) {
			return nil
		} else if err != nil || done(fight) {
			return err
		}
	}
}

// openPages opens a page on each of the first chats, and returns what closes them.
func (t *town) openPages(b *testing.B) (closeAll func()) {
	ctx, cancel := context.WithCancel(t.ctx)
	pages, ctx := errgroup.WithContext(ctx)
	for _, c := range t.groups[:openPages] {
		loaded, markLoaded := context.WithCancel(ctx)
		pages.Go(func() error {
			defer markLoaded()
			return t.follow(ctx, c, func(liveFight) bool { markLoaded(); return false })
		})
		<-loaded.Done()
	}
	return func() {
		cancel()
		t.check(b, pages.Wait())
		appClient.CloseIdleConnections()
	}
}

// timeHit returns how long a message takes to show on an open page.
func (t *town) timeHit(c *circle) (time.Duration, error) {
	var before []shownHit
	var began time.Time
	ctx, cancel := context.WithTimeout(t.ctx, steadyFor)
	defer cancel()
	err := t.follow(ctx, c, func(fight liveFight) bool {
		if began.IsZero() {
			before, began = slices.Clone(fight.Stage.Hits), time.Now()
			for range groupSize { // One author may be stunned or out of the fight.
				t.say([]*circle{c})
			}
		}
		return !slices.Equal(fight.Stage.Hits, before)
	})
	return time.Since(began), err
}

// timeHitsAmidTalk times hits in chats that are otherwise silent, while the rest talk steadily.
func (t *town) timeHitsAmidTalk(b *testing.B) []time.Duration {
	talking, silent := t.groups[:len(t.groups)-timedHits], t.groups[len(t.groups)-timedHits:]
	hits := make([]time.Duration, timedHits)
	var timers errgroup.Group
	for i, c := range silent {
		timers.Go(func() (err error) {
			time.Sleep(steadyFor * time.Duration(i) / (timedHits + 5))
			hits[i], err = t.timeHit(c)
			return err
		})
	}
	t.talkSteadily(talking)
	t.check(b, timers.Wait())
	t.settle(b)
	return hits
}

func benchmarkOpenPages(b *testing.B, t *town) {
	const backlogs = 3
	var closed, open, flooded time.Duration
	var hits []time.Duration
	var megabytes float64
	for b.Loop() {
		for round := range loadRounds {
			closed += t.clear(b, backlog{t, t.groups, false}, backlogs*batchedRound)
			before := t.megabytes(b, "VmRSS")
			closeAll := t.openPages(b)
			open += t.clear(b, backlog{t, t.groups, false}, backlogs*batchedRound)
			if round == 0 { // Later rounds reuse the memory.
				megabytes = t.megabytes(b, "VmRSS") - before
			}
			wait, err := t.timeHit(t.groups[openPages])
			t.check(b, err)
			flooded = max(flooded, wait)
			if round == 0 {
				hits = t.timeHitsAmidTalk(b)
			}
			closeAll()
		}
	}
	reportOnly(b, map[string]float64{
		"rate-lost-%": 100 * (1 - closed.Seconds()/open.Seconds()), "MB": megabytes,
		"slowest-hit-ms": percentileMs(hits, 100), "hit-after-flood-ms": float64(flooded.Milliseconds()),
	})
}
