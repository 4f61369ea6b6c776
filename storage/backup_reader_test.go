package storage_test

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"slovoboy/storage"
	"slovoboy/storage/storagetest"
)

func TestRestoreRefusesPastItsLimits(t *testing.T) {
	t.Parallel()
	text := gunzip(t, populate(t, storagetest.SQLite(t)))
	start := strings.Join(slices.Collect(strings.Lines(text))[:2], "") // The header, and the first table's heading.
	// Members of a gzip file may follow each other, which makes a huge one cheap to build.
	megabytes := func(n int, of string) []byte {
		return bytes.Repeat(gzipped(strings.Repeat(of, 1<<20/len(of))), n)
	}
	for name, c := range map[string]struct {
		file []byte
		want string
	}{
		"many cells":   {slices.Concat(gzipped(start+"["), megabytes(4, "0,"), gzipped("0]\n")), "cannot be read as"},
		"a long row":   {slices.Concat(gzipped(start+`["`), megabytes(70, "a")), "limit of 64 MB"},
		"a long start": {gzipped(strings.Replace(text, "{", "{"+strings.Repeat(" ", 1<<20), 1)), "not a backup"},
		"no end":       {slices.Concat(gzipped(start), megabytes(5000, strings.Repeat("a", 1<<16)+"\n")), "limit of 200 times"},
	} {
		err := storage.Restore(t.Context(), storagetest.SQLite(t), bytes.NewReader(c.file))
		if err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %q", name, err, c.want)
		}
	}
}
