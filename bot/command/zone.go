package command

import (
	"cmp"
	_ "embed"
	"io/fs"
	"path"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"time"

	"slovoboy/bot/screen"
	"slovoboy/game/lang"
)

// zoneNames are those of the tz database, which package time can load but not list.
//
//go:embed zone_names.txt
var zoneNames string

// regionZone matches the zones whose last word names no place by itself, such as US/Central.
var regionZone = regexp.MustCompile(`^(Brazil|Canada|Chile|Etc|Mexico|US)/|/(North|South|West)$`)

// zonesBySpelling finds a zone by the [spelling] of its name, of its city, or of its button in any language.
var zonesBySpelling = sync.OnceValue(func() map[string]string {
	zones := map[string]string{"msk": "Europe/Moscow", "мск": "Europe/Moscow"}
	for name := range strings.FieldsSeq(zoneNames) {
		if zones[spelling(name)] = name; !regionZone.MatchString(name) {
			zones[spelling(path.Base(name))] = name
		}
	}
	for _, l := range lang.All() {
		for _, name := range screen.Zones() {
			zones[spelling(screen.In(l.Code()).ZoneName(name))] = name
		}
	}
	return zones
})

// findZone also knows a zone by its button in the chat's own language.
func (r *request) findZone(words []string) (string, bool) {
	typed, view := spelling(strings.Join(words, "")), r.view()
	for _, name := range screen.Zones() {
		if typed != "" && typed == spelling(view.ZoneName(name)) {
			return name, true
		}
	}
	return r.host.findZone(words)
}

// findZone returns the name under which to store the zone that a person typed, and whether there is one.
func (h *Host) findZone(words []string) (string, bool) {
	typed := strings.Join(words, "")
	if zone := offsetZone(typed); zone != nil {
		return zone.String(), true
	}
	name := cmp.Or(zonesBySpelling()[spelling(typed)], typed) // A zone newer than the list works as it is written.
	_, known := h.zone(name)
	return name, known
}

// zone returns the zone of a stored name, or the default one and false.
func (h *Host) zone(name string) (*time.Location, bool) {
	// A zone is a file, which has endless other spellings such as Asia/./Tokyo.
	if !fs.ValidPath(name) || name == "Local" {
		return h.Zone, false
	}
	if zone, ok := h.zones.Load(name); ok {
		return zone.(*time.Location), true
	}
	zone := offsetZone(name)
	if zone == nil {
		var err error
		if zone, err = time.LoadLocation(name); err != nil {
			return h.Zone, false
		}
	}
	h.zones.Store(name, zone)
	return zone, true
}

// offsetForm is UTC+3, GMT-03:30 or +0545. Russians also count from Moscow: МСК+2.
var offsetForm = regexp.MustCompile(`(?i)^(?:utc|gmt|(msk|мск))?(?:(\+)|[-−–—])(\d\d?)(?::?(00|30|45))?$`)

// The offsets from UTC that clocks have.
const (
	westmost     = -12 * time.Hour
	eastmost     = 14 * time.Hour
	moscowOffset = 3 * time.Hour
)

// offsetZone returns the zone that is always so far from UTC, or nil. Its name has the form UTC+03:00.
func offsetZone(text string) *time.Location {
	found := offsetForm.FindStringSubmatch(text)
	if found == nil {
		return nil
	}
	fromMoscow, east := found[1] != "", found[2] != ""
	hours, _ := strconv.Atoi(found[3])
	minutes, _ := strconv.Atoi(cmp.Or(found[4], "0"))
	offset := time.Duration(hours)*time.Hour + time.Duration(minutes)*time.Minute
	if !east {
		offset = -offset
	}
	if fromMoscow {
		offset += moscowOffset
	}
	if offset < westmost || offset > eastmost {
		return nil
	}
	seconds := int(offset / time.Second)
	return time.FixedZone(time.Time{}.In(time.FixedZone("", seconds)).Format("UTC-07:00"), seconds)
}
