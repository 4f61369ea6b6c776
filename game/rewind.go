package game

import (
	"reflect"
	"time"

	"slovoboy/game/chronicle"
)

// Rewind brings a chat whose time has run ahead back to now, with these heroes.
// Whatever happened after now is dated now, and whatever was still running, such
// as a rest or the day, keeps the time that it had left. It reports whether the
// chat was ahead.
func (chat *Chat) Rewind(now Time, owners []*Owner) bool {
	ahead := chat.Time
	if ahead <= now {
		return false
	}
	week := Day{}.at(now, time.UTC).Week
	rewind := func(field string, v reflect.Value) {
		switch {
		case v.Type() == reflect.TypeFor[Time]() && Time(v.Int()) > now:
			v.SetInt(int64(now + max(0, Time(v.Int())-ahead)))
		case field == "Week":
			v.SetInt(min(v.Int(), week))
		}
	}
	eachInteger("", reflect.ValueOf(chat), rewind)
	chat.History.Closed, chat.History.Week = nil, chronicle.Week{}
	chat.Season = SeasonStamp{}
	for _, o := range owners {
		eachInteger("", reflect.ValueOf(o.Hero), rewind)
		eachInteger("", reflect.ValueOf(o.Inventory), rewind)
	}
	return true
}

// eachInteger visits every signed integer that exported fields lead to, with the
// name of its field. Reflection is used so that no new field can be forgotten.
func eachInteger(field string, v reflect.Value, visit func(string, reflect.Value)) {
	switch kind := v.Kind(); {
	case kind == reflect.Pointer && !v.IsNil():
		eachInteger(field, v.Elem(), visit)
	case kind == reflect.Struct:
		for i := range v.NumField() {
			eachInteger(v.Type().Field(i).Name, v.Field(i), visit)
		}
	case kind == reflect.Slice, kind == reflect.Array:
		for i := range v.Len() {
			eachInteger(field, v.Index(i), visit)
		}
	case v.CanInt() && v.CanSet():
		visit(field, v)
	}
}

const (
	// clockSlack covers the difference between the clocks of two machines.
	clockSlack Seconds = 60
	// longestDay is more than any day, or any stock of offers, can last.
	longestDay = 3 * fullDay
)

// ForgiveFastClock ends the waits of a hero, and of their chat, that lie further
// ahead than the rules can put them. Presses are timed by the machine's clock, so
// a fast one leaves such waits behind. The inventory may be nil.
func (sc *Scene) ForgiveFastClock(clock Time, h *Hero, inventory *Inventory) {
	s, latest := &sc.Catalogue.Settings, max(sc.Chat.Time, clock).Add(clockSlack)
	end := func(t *Time, longest Seconds) {
		if *t > latest.Add(longest) {
			*t = sc.Chat.Time
		}
	}
	end(&h.Stamina.Rested, Seconds(s.Swings)*s.SwingSeconds)
	end(&h.Share.OutUntil, s.OutSeconds)
	end(&h.Today.Ends, longestDay)
	end(&h.Gifts.Ends, longestDay)
	end(&sc.Chat.Journey.LastBoss, 0)
	for i := range sc.Chat.Monster.Fallen {
		end(&sc.Chat.Monster.Fallen[i].Until, s.OutSeconds)
	}
	if inventory != nil {
		end(&inventory.OffersUntil, longestDay)
	}
}
