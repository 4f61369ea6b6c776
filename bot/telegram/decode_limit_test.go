package telegram

import (
	"strings"
	"testing"

	"github.com/rs/zerolog"
)

func TestOnlyOneBatchOfAReplyIsDecoded(t *testing.T) {
	var log strings.Builder
	client := &Client{log: zerolog.New(&log)}
	body := `{"ok":true,"result":[` + strings.Repeat(`{"update_id":1,"message":5},`, 10_000) + `{}]}`
	batch, ok := client.decodeBatch([]byte(body))
	if warnings := strings.Count(log.String(), "\n"); !ok || len(batch) != maxBatch || warnings != maxBatch {
		t.Errorf("got %v, %d updates and %d warnings, want %d of each", ok, len(batch), warnings, maxBatch)
	}
}
