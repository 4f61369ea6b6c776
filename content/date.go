package content

import (
	"strings"
	"time"
)

// dateLayouts are the spellings that show which number is the day. One with slashes
// before the year does not: 01/02/2027 is January in some countries, February in others.
var dateLayouts = []string{"2006-1-2", "2.1.2006", "2006/1/2", "2006.1.2"}

// canonicalDate spells a date as 2026-12-31. It leaves anything else as it is, for
// the check to explain.
func canonicalDate(cell string) string {
	day := cell
	for _, midnight := range []string{" 00:00:00", " 0:00:00", " 00:00", " 0:00", "T00:00:00", "T00:00:00Z"} {
		day = strings.TrimSuffix(day, midnight)
	}
	for _, layout := range dateLayouts {
		if t, err := time.Parse(layout, day); err == nil {
			return t.Format(time.DateOnly)
		}
	}
	return cell
}

// date reads a cell that may be empty, and is then the zero time.
func (r *cursor) date(column string) time.Time {
	t, err := time.Parse(time.DateOnly, r.cell(column))
	if r.cell(column) != "" && (err != nil || t.Year() < 2000) {
		r.fail(column, "%s is not a date, or does not show which number is the day; write it as 2026-12-31", quote(r.cell(column)))
	}
	return t
}
