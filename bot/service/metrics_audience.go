package service

import (
	"context"
	"time"

	"github.com/prometheus/client_golang/prometheus"

	"slovoboy/game/audience"
	"slovoboy/storage"
)

var audienceDesc = prometheus.NewDesc("slovoboy_audience",
	"The audience of today or yesterday, in TIMEZONE. Every process gives the same, so take the maximum.", []string{"count", "day"}, nil)

// audienceCollector reads the headline counts once for each scrape.
type audienceCollector struct {
	db   *storage.DB
	zone *time.Location
}

func (audienceCollector) Describe(descs chan<- *prometheus.Desc) { descs <- audienceDesc }

// Collect gives nothing while the database does not answer, which other metrics report.
func (c audienceCollector) Collect(metrics chan<- prometheus.Metric) {
	ctx, cancel := context.WithTimeout(context.Background(), probeTimeout)
	defer cancel()
	today := audience.DateOf(time.Now().In(c.zone))
	var days audience.Tally
	err := c.db.View(ctx, func(tx *storage.Tx) (err error) {
		days, err = tx.Audience(ctx, today-1, today)
		return err
	})
	if err != nil {
		return
	}
	for i, label := range []string{"yesterday", "today"} {
		d := &days[i]
		for name, count := range map[string]int64{
			"chats": d.Chats, "players": d.Players, "messages": d.Messages,
			"newcomers": d.Newcomers, "chats_gained": d.ChatsGained, "chats_lost": d.ChatsLost, "chats_by_shade": d.ChatsByShade,
		} {
			metrics <- prometheus.MustNewConstMetric(audienceDesc, prometheus.GaugeValue, float64(count), name, label)
		}
	}
}
