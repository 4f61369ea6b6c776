package service_test

import (
	"net/http"
	"strings"
	"testing"
)

func TestHealthNeedsMoreThanReading(t *testing.T) {
	stageOnBoth(t, func(s *stage) {
		s.start(map[string]string{"METRICS_ADDR": anyPort})
		addr := s.addresses("METRICS_ADDR", 1)[0]
		s.sql(`ALTER TABLE leases RENAME TO away`)
		if status, page := s.get(addr, "/healthz"); status != http.StatusServiceUnavailable || !strings.Contains(page, "refuses to write") {
			s.Errorf("with writes failing: got %d %q", status, page)
		}
		if s.metric(addr, "database_failures_total") == 0 {
			s.Error("/metrics counts no failure")
		}
		s.sql(`ALTER TABLE away RENAME TO leases`)
		s.until("/healthz to recover", func() bool {
			status, _ := s.get(addr, "/healthz")
			return status == http.StatusOK
		})
	})
}
