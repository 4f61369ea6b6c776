package service_test

import (
	"bytes"
	"net"
	"net/http"
	"net/url"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/jackc/pgx/v5/pgconn"

	"slovoboy/bot/botapi"
	"slovoboy/storage/storagetest"
)

// cable leads from a loopback port to the tests' PostgreSQL, and can be pulled out.
type cable struct {
	bot    running
	mu     sync.Mutex
	pulled bool
	open   []net.Conn
	// Raising stranded makes the open connections hang, each once it is idle.
	stranded  atomic.Int32
	swallowed atomic.Bool
}

// startOnCable starts a bot that reaches the database only through a cable.
func (s *stage) startOnCable(settings map[string]string) *cable {
	s.Helper()
	server, err := pgconn.ParseConfig(s.dsn)
	s.must(err)
	listener, err := net.Listen("tcp", anyPort)
	s.must(err)
	s.Cleanup(func() { listener.Close() })
	c := new(cable)
	go func() {
		for near, err := listener.Accept(); err == nil; near, err = listener.Accept() {
			c.connect(near, server)
		}
	}()
	through, err := url.Parse(s.dsn)
	s.must(err)
	through.Host = listener.Addr().String()
	options := through.Query()
	options.Set("sslmode", "disable")
	options.Set("connect_timeout", "2")
	through.RawQuery = options.Encode()
	direct := s.dsn
	s.dsn = through.String()
	c.bot = s.start(settings)
	s.dsn = direct
	return c
}

func (c *cable) connect(near net.Conn, server *pgconn.Config) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.pulled {
		near.Close()
		return
	}
	network, address := pgconn.NetworkAddress(server.Host, server.Port)
	far, err := net.Dial(network, address)
	if err != nil {
		near.Close()
		return
	}
	c.open = append(c.open, near, far)
	born := c.stranded.Load()
	var idle atomic.Bool
	go carry(near, far, func(answer []byte) bool {
		idle.Store(bytes.HasSuffix(answer, []byte(readyOutsideTransaction)))
		return true
	})
	go carry(far, near, func([]byte) bool {
		if idle.Load() && c.stranded.Load() != born {
			c.swallowed.Store(true)
			return false
		}
		idle.Store(false)
		return true
	})
}

// readyOutsideTransaction is the server's last word to a connection that is idle.
const readyOutsideTransaction = "Z\x00\x00\x00\x05I"

func carry(to, from net.Conn, passes func([]byte) bool) {
	defer to.Close()
	for data := make([]byte, 32<<10); ; {
		n, err := from.Read(data)
		if err != nil {
			return
		}
		if passes(data[:n]) {
			_, _ = to.Write(data[:n]) // If it fails, so does the other direction's read.
		}
	}
}

func (c *cable) pull(out bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, conn := range c.open {
		conn.Close()
	}
	c.pulled, c.open = out, nil
}

// The outage outlasts the leader's lease, so the bot must also take that again.
func TestTheDatabaseGoesAwayAndComesBack(t *testing.T) {
	t.Parallel()
	s := newStage(t, storagetest.Postgres(t), botapi.Options{})
	cable, crowd := s.startOnCable(map[string]string{"METRICS_ADDR": anyPort}), s.talkers()
	addr := s.addresses("METRICS_ADDR", 1)[0]
	crowd.talk(30)
	s.settle()

	cable.pull(true)
	crowd.talk(30)
	s.untilLogged("could not commit the updates")
	s.untilLogged("lost the lease")
	if pending := s.telegram.Pending(); pending != 30 {
		t.Errorf("%d of 30 updates were confirmed with no database", 30-pending)
	}
	if status, page := s.get(addr, "/healthz"); status < 500 || !strings.Contains(page, "database") {
		t.Errorf("/healthz in the outage: got %d %q", status, page)
	}
	if s.metric(addr, "batch_failures_total") == 0 {
		t.Error("/metrics counts no failed batch")
	}

	cable.pull(false)
	crowd.wantEachCountedOnce("after the outage")
	s.ask(crowd.groups[0], crowd.people[0], "/help", "болтайте")
	s.until("/healthz to recover", func() bool {
		status, _ := s.get(addr, "/healthz")
		return status == http.StatusOK
	})
}

// After a failover, or a firewall's loss of state, new connections work and old
// ones neither answer nor close.
func TestConnectionsThatHangAreGivenUp(t *testing.T) {
	t.Parallel()
	s := newStage(t, storagetest.Postgres(t), botapi.Options{})
	cable, desk := s.startOnCable(nil), s.telegram.Private(s.operator)
	s.ask(desk, s.operator, "/reload", "не менялись")
	s.quiesce()
	cable.stranded.Add(1)
	s.ask(desk, s.operator, "/reload", "не менялись") // A batch, a job and a post.
	if cable.pull(false); !cable.swallowed.Load() {
		t.Error("no connection hung")
	}
}

func TestAWebhookAsksForARetryWhileTheDatabaseIsAway(t *testing.T) {
	t.Parallel()
	s := newStage(t, storagetest.Postgres(t), botapi.Options{})
	cable, crowd := s.startOnCable(webhookSettings), s.talkers()
	addr := s.addresses("WEBHOOK_ADDR", 1)[0]

	cable.pull(true)
	update := crowd.talk(1)[0]
	s.telegram.Take()
	if status := s.hook(s.ctx, addr, hookSecret, update.JSON); status != http.StatusServiceUnavailable {
		t.Errorf("in the outage: got %d, want 503", status)
	}
	cable.pull(false)
	s.until("a 200", func() bool { return s.hook(s.ctx, addr, hookSecret, update.JSON) == http.StatusOK })
	crowd.wantEachCountedOnce("after the outage")
}
