package service

import (
	"context"
	"math"
	"net/http"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"slovoboy/bot/chat"
	"slovoboy/bot/telegram"
	"slovoboy/storage"
)

// probeTimeout bounds what a scrape or a health check asks of the database.
const probeTimeout = 2 * time.Second

type metrics struct {
	health   *health
	registry *prometheus.Registry

	updates, dropped, failedBatches, sent prometheus.Counter
	lag, batchTime                        prometheus.Histogram
	telegramErrors, jobs                  *prometheus.CounterVec
}

func newMetrics(db *storage.DB, zone *time.Location) *metrics {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	registry.MustRegister(audienceCollector{db, zone})
	factory := promauto.With(prometheus.WrapRegistererWithPrefix("slovoboy_", registry))
	counter := func(name, help string) prometheus.CounterOpts { return prometheus.CounterOpts{Name: name, Help: help} }
	depth := func(name, help string, count func(context.Context) (int, error)) {
		factory.NewGaugeFunc(prometheus.GaugeOpts{Name: name, Help: help}, func() float64 {
			ctx, cancel := context.WithTimeout(context.Background(), probeTimeout)
			defer cancel()
			n, err := count(ctx)
			if err != nil {
				return math.NaN()
			}
			return float64(n)
		})
	}
	depth("outbox_depth", "Posts and edits that wait to be sent.", db.OutboxDepth)
	depth("updates_held", "Updates that wait for a locked chat or an unreadable record.", db.HeldCount)
	depth("jobs_waiting", "Jobs that wait or run.", db.JobCount)
	failedChecks := factory.NewCounter(counter("database_failures_total", "Trial writes that the database did not commit."))
	return &metrics{
		health: &health{write: db.CheckWrites, failed: failedChecks.Inc}, registry: registry,
		updates:       factory.NewCounter(counter("updates_total", "Updates committed, redelivered ones included.")),
		dropped:       factory.NewCounter(counter("updates_dropped_total", "Updates given up after a panic or with no room to hold them.")),
		failedBatches: factory.NewCounter(counter("batch_failures_total", "Batches that could not be committed.")),
		sent:          factory.NewCounter(counter("sent_total", "Posts, edits and answers that Telegram accepted.")),
		lag: factory.NewHistogram(prometheus.HistogramOpts{
			Name: "update_lag_seconds", Help: "From a message's date to its commit.", Buckets: []float64{1, 2, 5, 15, 60, 300, 3600},
		}),
		batchTime: factory.NewHistogram(prometheus.HistogramOpts{
			Name: "batch_seconds", Help: "Time to play and commit a batch.", Buckets: prometheus.ExponentialBuckets(0.001, 2.5, 10),
		}),
		telegramErrors: factory.NewCounterVec(counter("telegram_errors_total", "Calls that Telegram refused or lost."), []string{"method", "cause"}),
		jobs:           factory.NewCounterVec(counter("jobs_total", "Attempts at jobs."), []string{"kind", "result"}),
	}
}

// measure wraps the handler of updates.
func (m *metrics) measure(handle telegram.Handler) telegram.Handler {
	return func(ctx context.Context, updates []chat.Update) error {
		began := time.Now()
		err := handle(ctx, updates)
		m.health.noteBatch(err)
		if err != nil {
			m.failedBatches.Inc()
			return err
		}
		now := time.Now()
		m.batchTime.Observe(now.Sub(began).Seconds())
		m.updates.Add(float64(len(updates)))
		for _, u := range updates {
			if !u.Date.IsZero() {
				m.lag.Observe(max(0, now.Sub(u.Date).Seconds()))
			}
		}
		return nil
	}
}

func (m *metrics) refused(method string, cause chat.Cause) {
	m.telegramErrors.WithLabelValues(method, cause.String()).Inc()
}

func (m *metrics) jobFinished(kind string, err error) {
	result := "done"
	if err != nil {
		result = "failed"
	}
	m.jobs.WithLabelValues(kind, result).Inc()
}

// routes serves /metrics and /healthz.
func (m *metrics) routes() http.Handler {
	mux := http.NewServeMux()
	mux.Handle("GET /metrics", promhttp.HandlerFor(m.registry, promhttp.HandlerOpts{}))
	mux.Handle("GET /healthz", m.health)
	return mux
}
