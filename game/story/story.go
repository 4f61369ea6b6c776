// Package story is the jokes that the game tells about a chat's people: the table of
// lines, and a chat's memory of those it has heard.
//
//	tale := story.Tale{Hero: story.Person{User: 1, Name: "Ann"}}
//	tale = lines.Teller(&memory, now).Tell(story.Greeting, "goose", tale)
//	if line := lines.Line(tale); line != nil { … }
//
// It chooses lines and never words them: package screen puts the names in.
// Times are Unix seconds.
package story

import "slices"

// Moment says when a line is told.
type Moment string

// The moments. The subject of the first six is a monster's slug, and the monster speaks.
const (
	Greeting  Moment = "greeting"
	Taunt     Moment = "taunt"
	LastWords Moment = "last_words"
	Omen      Moment = "omen"
	WindUp    Moment = "windup"
	Parried   Moment = "parried"
	// Rescue, Welcome and Newcomer have no subject.
	Rescue   Moment = "rescue"
	Welcome  Moment = "welcome"
	Newcomer Moment = "newcomer"
	// The subject of these is a [Topic].
	Headline Moment = "headline"
	Story    Moment = "story"
	Epilogue Moment = "epilogue"
	League   Moment = "league"
)

// Moments lists them all.
var Moments = []Moment{Greeting, Taunt, LastWords, Omen, WindUp, Parried, Rescue, Welcome, Newcomer, Headline, Story, Epilogue, League}

// Spoken reports whether a monster says the lines of this moment.
func (m Moment) Spoken() bool { return slices.Index(Moments, m) <= slices.Index(Moments, Parried) }

// Topics returns the subjects that a moment has, unless it is [Moment.Spoken].
func (m Moment) Topics() []TopicRule {
	switch m {
	case Headline, Story:
		return newspaperTopics
	case Epilogue:
		return epilogueTopics
	case League:
		return leagueTopics()
	default:
		return nil
	}
}

// Fills returns the placeholders that a line of this moment and subject may hold.
func (m Moment) Fills(subject string) Placeholders {
	switch m {
	case Greeting, Taunt, LastWords, WindUp, Parried:
		return Hero
	case Rescue:
		return Hero | Friend
	case Welcome:
		return Number
	default:
		return ruleOf(m.Topics(), Topic(subject)).Fills
	}
}

// Person is someone whom a line names. The chronicle keeps no Name, and looks it up.
type Person struct {
	User int64
	Name string
}

// Tale is something that happened, and the line that tells it.
type Tale struct {
	// Line is zero until one is chosen, and if there is nothing new to say.
	Line ID
	// Topic is set for the newspaper and the epilogue.
	Topic        Topic
	Hero, Friend Person
	// Monster is a slug.
	Monster string
	Number  int
}

// Names reports whether the tale is about a person.
func (t Tale) Names(user int64) bool {
	return user != 0 && (t.Hero.User == user || t.Friend.User == user)
}

// Without removes the tales about a person.
func Without(tales []Tale, user int64) []Tale {
	return slices.DeleteFunc(tales, func(t Tale) bool { return t.Names(user) })
}

// Users returns everyone whom the tales name. Some may come twice.
func Users(tales ...Tale) (users []int64) {
	for _, t := range tales {
		users = append(users, t.Hero.User, t.Friend.User)
	}
	return slices.DeleteFunc(users, func(user int64) bool { return user == 0 })
}

// fills reports whether the tale has the people that a line names.
func (t Tale) fills(line *Line) bool {
	return (line.needs&Hero == 0 || t.Hero.User != 0) && (line.needs&Friend == 0 || t.Friend.User != 0)
}

// toldBy returns the tale with its line, and without the people whom that leaves out.
func (t Tale) toldBy(line *Line) Tale {
	if t.Line = line.marks[0]; line.needs&Hero == 0 {
		t.Hero = Person{}
	}
	if line.needs&Friend == 0 {
		t.Friend = Person{}
	}
	return t
}
