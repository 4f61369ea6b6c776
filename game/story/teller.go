package story

import (
	"slices"

	"slovoboy/game/lang"
)

const (
	// restSeconds is how long a line stays untold: 30 days, and one for a post that is sent late.
	restSeconds = 31 * 24 * 60 * 60
	// A chat that has heard mostRecent lines in that time hears no more. Of those before,
	// the memory keeps the order of mostEarlier.
	mostRecent, mostEarlier = 2000, 1500
)

// Memory is the lines that one chat's posts have told. It holds no person.
type Memory struct {
	// Both are oldest first. Recent lines are not told again, and Earlier ones only
	// when nothing is new.
	Recent  []Told
	Earlier []ID
}

// Told is one telling of a line.
type Told struct {
	At    int64
	Marks []ID
}

// Teller chooses the lines of one chat's new posts. The zero Teller says nothing.
type Teller struct {
	lines  Lines
	memory *Memory
	now    int64
}

// Teller returns one that notes in the memory all that it tells.
func (l Lines) Teller(memory *Memory, now int64) Teller {
	rested := 0
	for i := range memory.Recent {
		told := &memory.Recent[i]
		if told.At > now+restSeconds { // The chat's time was wrong, and has been put back.
			told.At = now
		}
		if i == rested && told.At+restSeconds <= now {
			memory.Earlier, rested = append(memory.Earlier, told.Marks[:min(1, len(told.Marks))]...), rested+1
		}
	}
	memory.Recent = slices.Delete(memory.Recent, 0, rested)
	memory.Earlier = slices.Delete(memory.Earlier, 0, max(0, len(memory.Earlier)-mostEarlier))
	return Teller{l, memory, now}
}

// Tell returns the tale with the line that the chat has gone longest without: the first
// in the table that it has never heard, if there is one. If it has heard them all
// lately, the result is the zero Tale.
func (t Teller) Tell(moment Moment, subject string, tale Tale) Tale {
	line := t.choose(moment, subject, tale)
	if line == nil {
		return Tale{}
	}
	t.remember(line.marks)
	return tale.toldBy(line)
}

func (t Teller) choose(moment Moment, subject string, tale Tale) (best *Line) {
	choices := t.lines.fitting(moment, subject, tale)
	if subject != "" {
		choices = append(choices, t.lines.fitting(moment, "", tale)...)
	}
	oldest := mostEarlier
	for _, line := range choices {
		if place := slices.Index(t.memory.Earlier, line.marks[0]); place < oldest && t.isFresh(line.marks) {
			best, oldest = line, place
		}
	}
	return best
}

// Allows is for a joke from another table, such as an item's lore. It reports whether
// a post may tell it now, and if so counts it as told.
func (t Teller) Allows(key string, text lang.Text) bool {
	marks := marksOf(key, text)
	if t.memory == nil || !t.isFresh(marks) {
		return false
	}
	t.remember(marks)
	return true
}

// Retell starts the rest of lines again. It is for those that are posted some time after they were chosen.
func (t Teller) Retell(tales ...Tale) {
	for _, tale := range tales {
		if line := t.lines.Line(tale); line != nil {
			t.remember(line.marks)
		}
	}
}

func (t Teller) isFresh(marks []ID) bool {
	isOneOfThem := func(mark ID) bool { return slices.Contains(marks, mark) }
	return len(t.memory.Recent) < mostRecent &&
		!slices.ContainsFunc(t.memory.Recent, func(told Told) bool { return slices.ContainsFunc(told.Marks, isOneOfThem) })
}

func (t Teller) remember(marks []ID) {
	m := t.memory
	m.Earlier = slices.DeleteFunc(m.Earlier, func(key ID) bool { return key == marks[0] })
	m.Recent = slices.DeleteFunc(m.Recent, func(told Told) bool { return slices.Equal(told.Marks, marks) })
	m.Recent = append(m.Recent, Told{t.now, marks})
}
