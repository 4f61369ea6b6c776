package content

import (
	"slices"

	"slovoboy/game/lang"
)

// languagesAfter lists the languages that are gone, each with what it fell back to, since chats keep their codes.
func (p Past) languagesAfter(before, next Tables) []lang.Removed {
	removed, left := slices.Clone(p.languages), next.Languages()
	for _, code := range before.Languages() {
		if !slices.Contains(left, code) {
			removed = append(removed, lang.Removed{Code: code, Fallback: before.language(code).file.Fallback(code)})
		}
	}
	return latest(slices.DeleteFunc(removed, func(r lang.Removed) bool { return slices.Contains(left, r.Code) }))
}

// textsAfter lists the names that content no longer has, each with the key of its row. Items,
// places and companies keep the words that they were made with, and a language finds them by these.
func (p Past) textsAfter(before, next Tables) []lang.Source {
	// No record holds the words of a line, and those are most of the texts.
	before, next = before.With(Table{schema: linesSchema}).InFiles(), next.With(Table{schema: linesSchema}).InFiles()
	if slices.EqualFunc(before, next, Table.Equal) {
		return p.texts
	}
	present := map[string]lang.Source{}
	for _, s := range next.sources() {
		present[s.Key] = s.Source
	}
	return latest(slices.DeleteFunc(slices.Concat(p.texts, keysOf(before.sources())), func(s lang.Source) bool {
		return slices.Equal(s.Texts, present[s.Key].Texts)
	}))
}
