package service_test

import (
	"database/sql"
	"fmt"
	"io"
	"maps"
	"math/rand/v2"
	"net/http"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"slovoboy/bot/botapi"
	"slovoboy/storage"
	"slovoboy/storage/storagetest"
)

// stageOnBoth is playOnBoth with no bot started yet.
func stageOnBoth(t *testing.T, test func(*stage)) {
	t.Helper()
	t.Parallel()
	storagetest.Each(t, func(t *testing.T, dsn string) {
		t.Parallel()
		test(newStage(t, dsn, botapi.Options{}))
	})
}

// until waits for what Telegram's side cannot see: the database, the log, a metric.
func (s *stage) until(what string, done func() bool) {
	s.Helper()
	for !done() {
		select {
		case <-s.ctx.Done():
			s.Fatalf("gave up waiting for %s", what)
		case <-time.After(25 * time.Millisecond):
		}
	}
}

func (s *stage) untilLogged(text string) {
	s.Helper()
	s.until("the log to say "+text, func() bool { return strings.Contains(s.log.String(), text) })
}

// addresses waits until n bots have listened where a setting says, and returns
// their addresses, oldest first.
func (s *stage) addresses(setting string, n int) (found []string) {
	s.Helper()
	logged := regexp.MustCompile(`"` + setting + `":"([^"]+)"`)
	s.until(setting, func() bool {
		found = nil
		for _, match := range logged.FindAllStringSubmatch(s.log.String(), -1) {
			found = append(found, match[1])
		}
		return len(found) >= n
	})
	return found
}

const anyPort = "127.0.0.1:0"

// get returns a page's status and body.
func (s *stage) get(addr, path string) (int, string) {
	s.Helper()
	request, err := http.NewRequestWithContext(s.ctx, http.MethodGet, "http://"+addr+path, nil)
	s.must(err)
	request.Close = true
	response, err := http.DefaultClient.Do(request)
	s.must(err)
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	s.must(err)
	return response.StatusCode, string(body)
}

// metric reads one of the bot's series, which is 0 until it appears.
func (s *stage) metric(addr, series string) float64 {
	s.Helper()
	_, page := s.get(addr, "/metrics")
	_, rest, found := strings.Cut(page, "\nslovoboy_"+series+" ")
	if !found {
		return 0
	}
	line, _, _ := strings.Cut(rest, "\n")
	value, err := strconv.ParseFloat(line, 64)
	s.must(err)
	return value
}

func (s *stage) onPostgres() bool { return strings.HasPrefix(s.dsn, "postgres") }

// sql runs a statement as an operator would, and returns its rows as text.
func (s *stage) sql(statement string, args ...any) (rows []string) {
	s.Helper()
	s.db() // Makes the tables, if no bot has yet.
	driver, dsn := "sqlite", s.dsn+"?_pragma=busy_timeout(30000)"
	if s.onPostgres() {
		driver, dsn = "pgx", s.dsn
	}
	conn, err := sql.Open(driver, dsn)
	s.must(err)
	defer conn.Close()
	result, err := conn.QueryContext(s.ctx, statement, args...)
	s.must(err)
	defer result.Close()
	columns, err := result.Columns()
	s.must(err)
	cells := make([]any, len(columns))
	for result.Next() {
		for i := range cells {
			cells[i] = new(sql.NullString)
		}
		s.must(result.Scan(cells...))
		var row []string
		for _, cell := range cells {
			row = append(row, cell.(*sql.NullString).String)
		}
		rows = append(rows, strings.Join(row, "\t"))
	}
	s.must(result.Err())
	return rows
}

// rowsWith searches every table there is, and returns the rows that hold a word.
func (s *stage) rowsWith(words ...string) (found []string) {
	s.Helper()
	tables := `SELECT name FROM sqlite_schema WHERE type = 'table'`
	if s.onPostgres() {
		tables = `SELECT tablename FROM pg_tables WHERE schemaname = current_schema()`
	}
	for _, table := range s.sql(tables) {
		for _, row := range s.sql(`SELECT * FROM ` + table) {
			if slices.ContainsFunc(words, func(word string) bool { return strings.Contains(row, word) }) {
				found = append(found, table+": "+row)
			}
		}
	}
	return found
}

// quiesce waits until all that was sent is played, and neither a post nor a due
// job is left. Edits of cards, which take their time, may be.
func (s *stage) quiesce() {
	s.Helper()
	s.settle()
	s.until("the outbox and the jobs to empty", func() bool {
		return len(s.sql(`SELECT slot FROM outbox WHERE parked <> 2 AND (class <> 1 OR anew = 1)
			UNION ALL SELECT key FROM jobs WHERE due_at <= $1 OR kind IN ('greet', 'pin')`, time.Now().UnixMilli())) == 0
	})
}

// posting returns the sends and edits that were tried in a chat, or in all for nil.
func (s *stage) posting(in *botapi.Chat) []botapi.Call {
	return slices.DeleteFunc(s.telegram.Calls("sendMessage", "sendPhoto", "editMessageText"), func(call botapi.Call) bool {
		return in != nil && call.Chat != in.ID()
	})
}

func (s *stage) refusedIn(in *botapi.Chat) []botapi.Call {
	return slices.DeleteFunc(s.posting(in), func(call botapi.Call) bool { return call.Error == "" })
}

func messagesOf(h *storage.Hero) (total int64) {
	for _, n := range h.Messages {
		total += n
	}
	return total
}

// talkers are people in several groups, with a tally of what they have said.
type talkers struct {
	*stage
	groups []*botapi.Chat
	people []botapi.Person
	said   map[storage.HeroKey]int64
	dice   *rand.Rand
}

func (s *stage) talkers() *talkers {
	c := &talkers{stage: s, said: map[storage.HeroKey]int64{}, dice: rand.New(rand.NewPCG(1, 2))}
	for i := range 3 {
		c.groups = append(c.groups, s.telegram.NewGroup(botapi.Group{}))
		c.people = append(c.people, s.telegram.NewPerson(fmt.Sprint("Игрок ", i)))
	}
	return c
}

func (c *talkers) talk(messages int) (updates []botapi.Update) {
	for range messages {
		group, person := c.groups[c.dice.IntN(len(c.groups))], c.people[c.dice.IntN(len(c.people))]
		updates = append(updates, group.Say(person, botapi.Draft{}).Update)
		c.said[heroKey(group, person)]++
	}
	return updates
}

func (c *talkers) wantEachCountedOnce(when string) {
	c.Helper()
	counted := map[storage.HeroKey]int64{}
	for key, h := range c.heroes() {
		if slices.ContainsFunc(c.groups, func(group *botapi.Chat) bool { return group.ID() == int64(key.Chat) }) {
			counted[key] = messagesOf(h)
		}
	}
	if !maps.Equal(counted, c.said) {
		c.Fatalf("%s: counted %v, but people said %v", when, counted, c.said)
	}
}
