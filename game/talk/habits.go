package talk

import "math/rand/v2"

// SilenceSteps are the minutes by which habits sort silences: each is counted as
// the last step that it reaches.
var SilenceSteps = [...]int{0, 5, 30, 180}

// memory is the count of hits at which habits are halved, so that old ones fade.
const memory = 1000

// Habits count how some hits stood in the conversation.
type Habits struct {
	Hits, Replies, Aways, Switches int
	// Chains and Kinds are indexed by the count less one.
	Chains [longestChain]int
	Kinds  [mostKinds]int
	// ChatSilences and SpeakerSilences are indexed like [SilenceSteps].
	ChatSilences, SpeakerSilences [len(SilenceSteps)]int
}

// UsualHabits are those of twenty hits in a small group of friends. They stand in
// for what is not yet known of someone.
func UsualHabits() Habits {
	return Habits{
		Hits: 20, Replies: 3, Switches: 9,
		Chains: [...]int{5, 8, 5, 2, 0}, Kinds: [...]int{1, 6, 9, 4, 0},
		ChatSilences: [...]int{19, 0, 1, 0}, SpeakerSilences: [...]int{14, 3, 2, 1},
	}
}

// Count adds one hit.
func (h *Habits) Count(m Moment) {
	if h.Hits >= memory {
		h.combine(h, func(n, _ int) int { return n / 2 })
	}
	h.Hits++
	h.Replies += one(m.Reply)
	h.Aways += one(m.Away)
	h.Switches += one(m.Switch)
	h.Chains[m.Chain-1]++
	h.Kinds[m.Kinds-1]++
	h.ChatSilences[step(m.ChatSilence)]++
	h.SpeakerSilences[step(m.SpeakerSilence)]++
}

// Add adds the hits that other counts.
func (h *Habits) Add(other Habits) { h.combine(&other, func(n, more int) int { return n + more }) }

// combine replaces each count by a function of it and of the same count in other.
func (h *Habits) combine(other *Habits, f func(own, other int) int) {
	h.Hits, h.Replies = f(h.Hits, other.Hits), f(h.Replies, other.Replies)
	h.Aways, h.Switches = f(h.Aways, other.Aways), f(h.Switches, other.Switches)
	each := func(own, others []int) {
		for i := range own {
			own[i] = f(own[i], others[i])
		}
	}
	each(h.Chains[:], other.Chains[:])
	each(h.Kinds[:], other.Kinds[:])
	each(h.ChatSilences[:], other.ChatSilences[:])
	each(h.SpeakerSilences[:], other.SpeakerSilences[:])
}

func one(yes bool) int {
	if yes {
		return 1
	}
	return 0
}

func step(minutes int) (i int) {
	for i+1 < len(SilenceSteps) && minutes >= SilenceSteps[i+1] {
		i++
	}
	return i
}

// Sample fills moments with ones in which each habit has its true share, in an
// order that the dice decide.
func (h *Habits) Sample(moments []Moment, dice *rand.Rand) {
	deal := func(counts []int, set func(m *Moment, i int)) {
		total := 0
		for _, n := range counts {
			total += n
		}
		i, below := 0, counts[0]
		for rank, place := range dice.Perm(len(moments)) {
			// The middle of this moment's slice of the total lies past the counts so far.
			for i+1 < len(counts) && (2*rank+1)*total > 2*below*len(moments) {
				i++
				below += counts[i]
			}
			set(&moments[place], i)
		}
	}
	deal([]int{h.Hits - h.Replies, h.Replies - h.Aways, h.Aways}, func(m *Moment, i int) { m.Reply, m.Away = i > 0, i > 1 })
	deal([]int{h.Hits - h.Switches, h.Switches}, func(m *Moment, i int) { m.Switch = i > 0 })
	deal(h.Chains[:], func(m *Moment, i int) { m.Chain = i + 1 })
	deal(h.Kinds[:], func(m *Moment, i int) { m.Kinds = i + 1 })
	deal(h.ChatSilences[:], func(m *Moment, i int) { m.ChatSilence = SilenceSteps[i] })
	deal(h.SpeakerSilences[:], func(m *Moment, i int) { m.SpeakerSilence = SilenceSteps[i] })
}
