package lang

import (
	"slices"
	"strings"
	"sync"
)

// Added is a language that comes from a file.
type Added struct {
	Code, Name string
	// Fallback is a code. If it is empty, unknown or leads in a circle, [For] chooses.
	Fallback string
	// Texts returns the checked texts by key, and the same map each time. It is
	// first called when someone speaks the language, so an idle one costs nothing.
	Texts func() map[string]string
}

// Part says what a piece of content is in a name that is put together.
type Part uint8

// The parts of names. Their numbers are stored.
const (
	// Whole is any text that stands alone.
	Whole Part = iota
	ItemBase
	ItemAffix
	CompanyNoun
	CompanyAdjective
	ShadeNoun
	ShadeAdjective
)

// Source is a piece of content, with the key under which languages have it.
type Source struct {
	Key  string `json:"key"`
	Part Part   `json:"part"`
	// Texts are all that a record may hold of it: one, or a prefix's Russian forms.
	Texts []Text `json:"texts"`
}

// Set is the languages of one version of the content. Nil has only the built-in ones.
// Nothing changes it once it is built.
type Set struct {
	added   []Added
	sources []Source
	// languages begin with the built-in ones.
	languages []*Language
	// byCode also has removed languages, and the base of each code that has a region.
	byCode map[string]*Language
	// removed are the codes of the languages that there once were.
	removed []string
	keys    func() map[piece]string
}

type piece struct {
	part Part
	text Text
}

// NewSet returns the built-in languages and the added ones. It keeps the slices.
func NewSet(added []Added, sources []Source) *Set {
	s := &Set{added: added, sources: sources, languages: All(), byCode: map[string]*Language{}}
	s.keys = sync.OnceValue(s.indexSources)
	for _, a := range added {
		s.languages = append(s.languages, &Language{code: a.Code, name: a.Name, fallback: For(a.Code), set: s, texts: a.Texts})
	}
	for _, l := range s.languages {
		s.byCode[l.code] = l
	}
	for _, a := range added {
		l := s.byCode[a.Code]
		if fallback := s.byCode[a.Fallback]; fallback != nil && !fallback.leadsTo(l) {
			l.fallback = fallback
		}
		if s.byCode[Base(l.code)] == nil {
			s.byCode[Base(l.code)] = l
		}
	}
	return s
}

func (l *Language) leadsTo(other *Language) bool {
	return l != nil && (l == other || l.fallback.leadsTo(other))
}

// Removed is a language that is no more, and the one that it fell back to.
type Removed struct {
	Code     string `json:"code"`
	Fallback string `json:"fallback"`
}

// Remembering returns the set with what chats and heroes may still hold: the codes of removed
// languages, oldest first, and content that has since been reworded or deleted.
func (s *Set) Remembering(removed []Removed, former []Source) *Set {
	next := NewSet(s.added, slices.Concat(s.sources, former))
	for _, r := range slices.Backward(removed) { // A fallback that is gone too went later.
		next.byCode[r.Code], next.removed = next.For(r.Fallback), append(next.removed, r.Code)
	}
	return next
}

// Removed returns the codes of the languages that there once were.
func (s *Set) Removed() []string {
	if s == nil {
		return nil
	}
	return slices.Clone(s.removed)
}

// All returns the languages, in the order in which they are offered.
func (s *Set) All() []*Language {
	if s == nil {
		return All()
	}
	return slices.Clone(s.languages)
}

// For returns the language to speak for a code, such as a chat's "uk" or a person's "pt-BR":
// that one, another with the same base, the fallback of one that was removed, or what [For] gives.
func (s *Set) For(code string) *Language {
	if s == nil {
		return For(code)
	}
	code = strings.ToLower(code)
	for _, known := range [...]string{code, Base(code)} {
		if l := s.byCode[known]; l != nil {
			return l
		}
	}
	return For(code)
}

// indexSources also lists each text under its Russian alone, which finds what was
// stored before it had this English. The first source of a text has it.
func (s *Set) indexSources() map[piece]string {
	keys := make(map[piece]string, 2*len(s.sources))
	for _, spell := range []func(Text) Text{func(t Text) Text { return t }, Text.original} {
		for _, source := range s.sources {
			for _, text := range source.Texts {
				if p := (piece{source.Part, spell(text)}); keys[p] == "" {
					keys[p] = source.Key
				}
			}
		}
	}
	return keys
}

// translation returns what an added language has for a piece of content, or "".
func (l *Language) translation(part Part, text Text) string {
	keys := l.set.keys()
	key, known := keys[piece{part, text}]
	if !known {
		key = keys[piece{part, text.original()}]
	}
	return l.texts()[key]
}
