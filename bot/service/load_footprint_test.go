package service_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"
)

// megabytes returns the memory that the bot holds (VmRSS), or the most that it has held
// (VmHWM). It asks /proc, as the figure that wait gives begins at the parent's own.
func (t *town) megabytes(b *testing.B, figure string) float64 {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", t.bot.Process.Pid))
	if err != nil {
		b.Skipf("memory is measured only on Linux: %v", err)
	}
	_, rest, _ := strings.Cut(string(status), figure+":")
	var kibibytes float64
	_, err = fmt.Sscan(rest, &kibibytes)
	t.check(b, err)
	return kibibytes * 1024 / 1e6
}

// bytesPerRow returns the disk that each thing takes in PostgreSQL, with its
// indexes and free space; for SQLite, the whole file for each hero.
func (t *town) bytesPerRow(b *testing.B) map[string]float64 {
	if file, err := os.Stat(t.dsn); err == nil {
		return map[string]float64{"file-B/hero": float64(file.Size()) / float64(len(t.groups)*groupSize+crowdSize)}
	}
	conn, err := pgx.Connect(t.ctx, t.dsn)
	t.check(b, err)
	defer conn.Close(t.ctx)
	figures := map[string]float64{}
	for unit, tables := range map[string][]string{
		"B/hero": {"heroes", "inventories"}, "B/chat": {"chats"}, "B/fight": {"fights"}, "B/update": {"seen_updates"},
	} {
		var size, rows float64
		t.check(b, conn.QueryRow(t.ctx, `SELECT SUM(pg_total_relation_size(name)), (SELECT COUNT(*) FROM `+tables[0]+`)
			FROM unnest($1::text[]) AS name`, tables).Scan(&size, &rows))
		if figures[unit] = size / rows; tables[0] == "fights" {
			figures["msg/fight"] = float64(t.said) / rows
		}
	}
	return figures
}
