package game

import (
	"slices"

	"slovoboy/game/chronicle"
	"slovoboy/game/story"
)

// EpilogueHeroes is how many of a chat's foremost heroes its epilogue names.
const EpilogueHeroes = 12

// part is one that a person can have played in a journey. It goes to the hero with the
// highest count above zero, of those who have no part yet.
type part struct {
	topic story.Topic
	count func(*Hero) int
}

// parts returns them in the order in which they are handed out: what sets a person apart comes first.
func parts(book *chronicle.Book, mostHits int64) []part {
	habit := func(share float64, count func(*Hero) int) func(*Hero) int {
		return func(h *Hero) int {
			if n := count(h); float64(n) >= share*float64(h.Hits) {
				return n
			}
			return 0
		}
	}
	deeds := func(title Title) func(*Hero) int { return func(h *Hero) int { return h.Deeds[title] } }
	sent := func(kind Kind) func(*Hero) int { return func(h *Hero) int { return int(h.Messages[kind]) } }
	const quietBelow = 20 // Times fewer hits than the most.
	return []part{
		{story.QuietOne, func(h *Hero) int { return int(h.Hits) * int(oneIf(h.Hits*quietBelow < mostHits)) }},
		{story.NightOwl, habit(nightOwlShare, deeds(NightOwl))},
		{story.Speaker, habit(0.2, sent(KindAudio))},
		{story.Stickerer, habit(0.3, sent(KindSticker))},
		{story.Photographer, habit(0.15, sent(KindPhoto))},
		{story.Linker, habit(0.1, sent(KindLink))},
		{story.Storyteller, sent(KindText)},
		{story.Rescuer, func(h *Hero) int { return book.Rescues(int64(h.User)) }},
		{story.Healer, deeds(Healer)},
		{story.Duellist, deeds(Duellist)},
		{story.Finisher, deeds(Finisher)},
		{story.Lucky, deeds(Lucky)},
	}
}

// WriteEpilogue writes the end of the journey into the chat's book, about these heroes,
// the foremost first. Call it whenever the chat's History has EpilogueDue. The book must
// have taken all entries. With a nil one the journey gets no epilogue.
func (sc *Scene) WriteEpilogue(book *chronicle.Book, heroes []*Hero) {
	if sc.Chat.History.EpilogueDue = false; book == nil {
		return
	}
	teller, mostHits := sc.teller(book), int64(0)
	tell := func(tale story.Tale) story.Tale {
		told := teller.Tell(story.Epilogue, string(tale.Topic), tale)
		told.Hero = tale.Hero // With no line they are still named.
		return told
	}
	for _, h := range heroes {
		mostHits = max(mostHits, h.Hits)
	}
	people := make([]story.Tale, len(heroes))
	for _, part := range parts(book, mostHits) {
		best, most := -1, 0
		for i, h := range heroes {
			if count := part.count(h); count > most && people[i].Line == 0 {
				best, most = i, count
			}
		}
		if best >= 0 {
			people[best] = tell(story.Tale{Topic: part.topic, Hero: unnamed(heroes[best].User), Number: most})
		}
	}
	for i, h := range heroes {
		if people[i].Line == 0 {
			people[i] = tell(story.Tale{Topic: story.Companion, Hero: unnamed(h.User), Number: int(h.Hits)})
		}
	}
	book.Epilogue = &chronicle.Epilogue{
		Journey: sc.Chat.Journey.Finished, People: people,
		Opening: tell(story.Tale{Topic: story.Opening}), Closing: tell(story.Tale{Topic: story.Closing}),
	}
}

// PostEpilogue returns the epilogue for the post of a journey's end, which is an occasion
// of its own. The book may be nil.
func (sc *Scene) PostEpilogue(book *chronicle.Book, journey int) *chronicle.Epilogue {
	if book == nil || book.Epilogue == nil || book.Epilogue.Journey != journey {
		return &chronicle.Epilogue{Journey: journey}
	}
	e := book.Epilogue
	sc.teller(book).Retell(append(slices.Clone(e.People), e.Opening, e.Closing)...)
	return e
}
