// Package talk follows the shape of a conversation: who wrote after whom, in what
// kind of message and after how long. It never sees what anyone said.
//
//	moment := thread.Hear(&rules, &speaker, talk.Message{User: 1, Kind: 2, At: now})
//
// Perks read the [Moment]. Times are Unix seconds, and one that lies in the future
// does no harm: the next hit replaces it.
package talk

import (
	"math/bits"
	"slices"
)

const (
	// longestChain is where counting the people in a row stops.
	longestChain = 5
	// mostKinds is the most kinds that are told apart in [Moment.Kinds].
	mostKinds = 5
	// returnsKept is how many people who came back a thread remembers.
	returnsKept = 8
)

// Rules are the spans that shape a conversation, in seconds.
type Rules struct {
	// ChainSeconds of silence end a chain.
	ChainSeconds int64
	// Someone who writes after AwaySeconds has been away, and counts as just
	// back for BackSeconds.
	AwaySeconds, BackSeconds int64
}

// Message is a message that hits.
type Message struct {
	User int64
	// ReplyTo is whose message it answers, or zero.
	ReplyTo int64
	Kind    uint8
	At      int64
}

// Moment is how one message stands in the conversation.
type Moment struct {
	// Reply is true for an answer to another person, and Away if they are just back.
	Reply, Away bool
	// Switch is true if the speaker's previous hit was of another kind.
	Switch bool
	// Chain counts the different people in a row, and Kinds the different kinds
	// among the last eight hits. Both include this message.
	Chain, Kinds int
	// ChatSilence and SpeakerSilence are minutes since the previous hit.
	ChatSilence, SpeakerSilence int
}

// Thread is the recent conversation of one chat.
type Thread struct {
	LastHit int64
	// Chain is the latest run of different people, oldest first.
	Chain []int64
	// Kinds packs the last eight hits, four bits each: the kind plus one.
	Kinds   uint32
	Returns []Return
}

// Return is someone's first hit after being away.
type Return struct{ User, At int64 }

// Speaker is one person's part in a conversation.
type Speaker struct {
	// LastHit is zero before their first.
	LastHit  int64
	LastKind uint8
	Habits   Habits
}

// Hear adds a message to the thread and to its speaker, and returns how it stands.
func (t *Thread) Hear(r *Rules, speaker *Speaker, msg Message) Moment {
	chatSilence, speakerSilence := silence(t.LastHit, msg.At), silence(speaker.LastHit, msg.At)
	t.Returns = slices.DeleteFunc(t.Returns, func(back Return) bool {
		return msg.At < back.At || msg.At >= back.At+r.BackSeconds
	})
	m := Moment{
		Reply:          msg.ReplyTo != 0 && msg.ReplyTo != msg.User,
		Switch:         speaker.LastHit != 0 && speaker.LastKind != msg.Kind,
		Chain:          t.extendChain(msg.User, chatSilence >= r.ChainSeconds),
		Kinds:          t.countKinds(msg.Kind),
		ChatSilence:    int(chatSilence / 60),
		SpeakerSilence: int(speakerSilence / 60),
	}
	m.Away = m.Reply && slices.ContainsFunc(t.Returns, func(back Return) bool { return back.User == msg.ReplyTo })
	if speakerSilence >= r.AwaySeconds {
		t.Returns = append(slices.Delete(t.Returns, 0, max(0, len(t.Returns)+1-returnsKept)), Return{msg.User, msg.At})
	}
	t.LastHit, speaker.LastHit, speaker.LastKind = msg.At, msg.At, msg.Kind
	speaker.Habits.Count(m)
	return m
}

func silence(lastHit, now int64) int64 {
	if lastHit == 0 {
		return 0
	}
	return max(0, now-lastHit)
}

// extendChain puts the user last, and drops their earlier place with all before it.
func (t *Thread) extendChain(user int64, broken bool) int {
	gone := max(slices.Index(t.Chain, user)+1, len(t.Chain)+1-longestChain)
	if broken {
		gone = len(t.Chain)
	}
	t.Chain = append(slices.Delete(t.Chain, 0, gone), user)
	return len(t.Chain)
}

func (t *Thread) countKinds(kind uint8) int {
	t.Kinds = t.Kinds<<4 | uint32(kind+1)
	var seen uint32
	for rest := t.Kinds; rest != 0; rest >>= 4 {
		seen |= 1 << (rest & 0xf)
	}
	return min(bits.OnesCount32(seen), mostKinds)
}

// Forget removes a person from the thread.
func (t *Thread) Forget(user int64) {
	t.Chain = slices.DeleteFunc(t.Chain, func(other int64) bool { return other == user })
	t.Returns = slices.DeleteFunc(t.Returns, func(back Return) bool { return back.User == user })
}
