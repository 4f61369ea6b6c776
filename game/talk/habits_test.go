package talk

import (
	"math/rand/v2"
	"testing"
)

func fourHits() (h Habits) {
	h.Count(Moment{Chain: 1, Kinds: 2, ChatSilence: 4, SpeakerSilence: 5})
	h.Count(Moment{Reply: true, Switch: true, Chain: 1, Kinds: 2, ChatSilence: 29, SpeakerSilence: 30})
	h.Count(Moment{Reply: true, Switch: true, Chain: 2, Kinds: 2, SpeakerSilence: 179})
	h.Count(Moment{Reply: true, Away: true, Chain: 5, Kinds: 5, SpeakerSilence: 180})
	return h
}

func TestHabitsCountEachHitAndSortSilencesByTheStepReached(t *testing.T) {
	want := Habits{
		Hits: 4, Replies: 3, Aways: 1, Switches: 2, Chains: [...]int{2, 1, 0, 0, 1}, Kinds: [...]int{0, 3, 0, 0, 1},
		ChatSilences: [...]int{3, 1, 0, 0}, SpeakerSilences: [...]int{0, 1, 2, 1},
	}
	if got := fourHits(); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestHabitsAddUpAndAreHalvedAtAThousandHits(t *testing.T) {
	var h Habits
	for range 250 {
		h.Add(fourHits())
	}
	h.Count(Moment{Chain: 1, Kinds: 1})
	want := Habits{
		Hits: 501, Replies: 375, Aways: 125, Switches: 250, Chains: [...]int{251, 125, 0, 0, 125}, Kinds: [...]int{1, 375, 0, 0, 125},
		ChatSilences: [...]int{376, 125, 0, 0}, SpeakerSilences: [...]int{1, 125, 250, 125},
	}
	if h != want {
		t.Errorf("got %+v, want %+v", h, want)
	}
}

func TestASampleHasEachHabitInItsTrueShare(t *testing.T) {
	for _, habits := range []Habits{fourHits(), UsualHabits()} {
		moments := make([]Moment, 2*habits.Hits)
		habits.Sample(moments, rand.New(rand.NewPCG(1, 2)))
		var got Habits
		for _, m := range moments {
			got.Count(m)
		}
		if habits.Add(habits); got != habits {
			t.Errorf("got %+v, want %+v", got, habits)
		}
	}
}
