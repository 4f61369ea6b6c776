package talk

import "testing"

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
