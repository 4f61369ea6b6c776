package talk

import (
	"slices"
	"testing"
)

func TestHowMessagesStandInAConversation(t *testing.T) {
	const minute, day = 60, 24 * 60 * 60
	rules := Rules{ChainSeconds: 5 * minute, AwaySeconds: day, BackSeconds: 30 * minute}
	var thread Thread
	var speakers [4]Speaker
	at := int64(day)
	for i, step := range []struct {
		pause int64
		Message
		want Moment
	}{
		{0, Message{User: 1}, Moment{Chain: 1, Kinds: 1}},
		{0, Message{User: 1, ReplyTo: 1, Kind: 1}, Moment{Switch: true, Chain: 1, Kinds: 2}},
		{minute, Message{User: 2, ReplyTo: 1}, Moment{Reply: true, Chain: 2, Kinds: 2, ChatSilence: 1}},
		{0, Message{User: 3}, Moment{Chain: 3, Kinds: 2}},
		{0, Message{User: 2}, Moment{Chain: 2, Kinds: 2}}, // Two cannot make a long chain by taking turns.
		{day, Message{User: 3}, Moment{Chain: 1, Kinds: 2, ChatSilence: 1440, SpeakerSilence: 1440}},
		{0, Message{User: 2, ReplyTo: 3}, Moment{Reply: true, Away: true, Chain: 2, Kinds: 2, SpeakerSilence: 1440}},
		{30 * minute, Message{User: 2, ReplyTo: 3}, Moment{Reply: true, Chain: 1, Kinds: 2, ChatSilence: 30, SpeakerSilence: 30}},
	} {
		at += step.pause
		step.At = at
		if got := thread.Hear(&rules, &speakers[step.User], step.Message); got != step.want {
			t.Errorf("message %d: got %+v, want %+v", i+1, got, step.want)
		}
	}
}

var rules = Rules{ChainSeconds: 300, AwaySeconds: 1000, BackSeconds: 100}

func TestAChainCountsFivePeopleAtMostAndEndsAfterFiveMinutes(t *testing.T) {
	var thread Thread
	at := int64(1)
	for user, step := range []struct {
		pause int64
		want  int
	}{{0, 1}, {299, 2}, {0, 3}, {0, 4}, {0, 5}, {0, 5}, {300, 1}} {
		at += step.pause
		if got := thread.Hear(&rules, new(Speaker), Message{User: int64(user + 1), At: at}).Chain; got != step.want {
			t.Errorf("person %d makes a chain of %d, want %d", user+1, got, step.want)
		}
	}
}

func TestKindsAreCountedOverTheLastEightHits(t *testing.T) {
	var thread Thread
	var speaker Speaker
	var got []int
	for _, kind := range []uint8{1, 2, 3, 4, 0, 0, 0, 0, 0, 0} {
		got = append(got, thread.Hear(&rules, &speaker, Message{User: 1, Kind: kind, At: 1}).Kinds)
	}
	if want := []int{1, 2, 3, 4, 5, 5, 5, 5, 4, 3}; !slices.Equal(got, want) || speaker.Habits.Hits != 10 {
		t.Errorf("got %v from %d hits, want %v", got, speaker.Habits.Hits, want)
	}
}

func TestAThreadKnowsTheLastEightWhoCameBackUnlessTheyAreForgotten(t *testing.T) {
	var thread Thread
	for user := range int64(9) {
		thread.Hear(&rules, &Speaker{LastHit: 1}, Message{User: user + 1, At: 1001})
	}
	thread.Hear(&rules, &Speaker{LastHit: 2}, Message{User: 10, At: 1001})
	if thread.Forget(9); slices.Contains(thread.Chain, 9) || len(thread.Chain) != 4 {
		t.Errorf("the chain is %v", thread.Chain)
	}
	for user, want := range map[int64]bool{1: false, 2: true, 8: true, 9: false, 10: false} {
		if got := thread.Hear(&rules, new(Speaker), Message{User: 20, ReplyTo: user, At: 1100}).Away; got != want {
			t.Errorf("person %d is just back: %t, want %t", user, got, want)
		}
	}
}

func TestATimeInTheFutureIsNoSilenceAndNoReturn(t *testing.T) {
	thread := Thread{LastHit: 9000, Returns: []Return{{User: 2, At: 9000}}}
	got := thread.Hear(&rules, &Speaker{LastHit: 9000}, Message{User: 1, ReplyTo: 2, At: 1})
	if got != (Moment{Reply: true, Chain: 1, Kinds: 1}) {
		t.Errorf("got %+v", got)
	}
}
