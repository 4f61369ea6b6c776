package game

import (
	"reflect"
	"testing"
)

// plant sets every Time that a value can hold, making whatever pointers and slices
// lead to one, and returns them by path. It fails for one that Rewind cannot reach.
func plant(t *testing.T, path string, v reflect.Value, at Time, times map[string]*Time) {
	t.Helper()
	switch kind := v.Kind(); {
	case v.Type() == reflect.TypeFor[Time]():
		v.SetInt(int64(at))
		times[path] = v.Addr().Interface().(*Time)
	case kind == reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
		plant(t, path, v.Elem(), at, times)
	case kind == reflect.Struct:
		for i := range v.NumField() {
			if field := v.Type().Field(i); field.IsExported() {
				plant(t, path+"."+field.Name, v.Field(i), at, times)
			} else if field.Type == reflect.TypeFor[Time]() {
				t.Errorf("%s.%s is not exported, so it cannot be rewound", path, field.Name)
			}
		}
	case kind == reflect.Slice:
		v.Set(reflect.MakeSlice(v.Type(), 1, 1))
		plant(t, path, v.Index(0), at, times)
	case kind == reflect.Array:
		plant(t, path, v.Index(v.Len()-1), at, times)
	case kind == reflect.Map, kind == reflect.Interface:
		t.Errorf("teach Rewind to look inside %s", path)
	}
}

func TestRewindReachesEveryTime(t *testing.T) {
	const now, ahead Time = 1_750_000_000, 2_065_000_000 // Week 2893, and ten years on.
	for was, want := range map[Time]Time{now - 5: now - 5, now + 5: now, ahead: now, ahead + 30: now + 30} {
		var state struct {
			Chat      Chat
			Hero      Hero
			Inventory Inventory
		}
		times := map[string]*Time{}
		plant(t, "", reflect.ValueOf(&state).Elem(), was, times)
		delete(times, ".Chat.Time")
		state.Chat.Time, state.Chat.Day.Week, state.Hero.Week = ahead, 3400, 3400
		if !state.Chat.Rewind(now, []*Owner{{Hero: &state.Hero, Inventory: &state.Inventory}}) || len(times) < 9 {
			t.Fatalf("the chat was not rewound, or only %d times were found", len(times))
		}
		for path, got := range times {
			if *got != want {
				t.Errorf("%s went from %d to %d, want %d", path, was, *got, want)
			}
		}
		if c := state.Chat; c.Time != now || c.Day.Week != 2893 || state.Hero.Week != 2893 {
			t.Errorf("got the time %d and the weeks %d and %d", c.Time, c.Day.Week, state.Hero.Week)
		}
	}
}
