package story

import "slovoboy/game/league"

// Topic is what a story in the newspaper, or a line of the epilogue, is about.
// It is stored as it is spelt.
type Topic string

// The topics of the newspaper.
const (
	Joined    Topic = "newcomer"
	Returned  Topic = "return"
	Duel      Topic = "duel"
	Rescued   Topic = "rescue"
	CloseLoss Topic = "close_loss"
	CloseWin  Topic = "close_win"
	QuietWeek Topic = "quiet"
	LoudWeek  Topic = "loud"

	Rally       Topic = "rally"
	BossWon     Topic = "boss_won"
	BossLost    Topic = "boss_lost"
	Stickers    Topic = "stickers"
	Audio       Topic = "audio"
	Links       Topic = "links"
	Photos      Topic = "photos"
	Texts       Topic = "texts"
	Mornings    Topic = "mornings"
	Evenings    Topic = "evenings"
	Icebreakers Topic = "icebreakers"
	Finishes    Topic = "finishes"
	UsualWeek   Topic = "usual"
)

// The topics of the epilogue: its two ends, and the parts that people played.
const (
	Opening      Topic = "opening"
	Closing      Topic = "closing"
	QuietOne     Topic = "quiet"
	NightOwl     Topic = "night_owl"
	Speaker      Topic = "speaker"
	Stickerer    Topic = "stickerer"
	Photographer Topic = "photographer"
	Linker       Topic = "linker"
	Storyteller  Topic = "storyteller"
	Rescuer      Topic = "rescuer"
	Healer       Topic = "healer"
	Duellist     Topic = "duellist"
	Finisher     Topic = "finisher"
	Lucky        Topic = "lucky"
	Companion    Topic = "companion"
)

// TopicRule says what the tales of a topic have.
type TopicRule struct {
	Topic Topic
	Fills Placeholders
	// Event is true for what does not happen every week, and so comes first in a newspaper.
	Event bool
}

// newspaperTopics has the greatest first. A new kind of story is a row here, its lines,
// and a call of Scene.note where it happens.
var newspaperTopics = []TopicRule{
	{Joined, Hero, true},
	{Rescued, Hero | Friend | Monster, true},
	{Returned, Hero | Number, true},
	{Duel, Hero | Friend, true},
	{CloseLoss, Monster | Number, true},
	{CloseWin, Hero | Monster | Number, true},
	{QuietWeek, Number, true},
	{LoudWeek, Number, true},
	{Rally, Hero | Friend | Number, false},
	{BossWon, Hero | Monster, false},
	{BossLost, Monster, false},
	{Stickers, Hero | Number, false},
	{Audio, Hero | Number, false},
	{Texts, Hero | Number, false},
	{Links, Hero | Number, false},
	{Photos, Hero | Number, false},
	{Icebreakers, Hero | Number, false},
	{Finishes, Hero | Number, false},
	{Mornings, Hero | Number, false},
	{Evenings, Hero | Number, false},
	{UsualWeek, 0, false},
}

var epilogueTopics = []TopicRule{
	{Topic: Opening}, {Topic: Closing}, {Topic: Rescuer, Fills: Hero},
	part(QuietOne), part(NightOwl), part(Speaker), part(Stickerer), part(Photographer), part(Linker),
	part(Storyteller), part(Healer), part(Duellist), part(Finisher), part(Lucky), part(Companion),
}

func part(topic Topic) TopicRule { return TopicRule{Topic: topic, Fills: Hero | Number} }

// leagueTopics are the plots of a final table.
func leagueTopics() (rules []TopicRule) {
	for _, plot := range league.Plots {
		rule := TopicRule{Topic: Topic(plot), Fills: Rival}
		if plot == league.Walkover {
			rule.Fills = 0
		}
		rules = append(rules, rule)
	}
	return rules
}

// ruleOf returns the zero rule for a topic that is not listed.
func ruleOf(rules []TopicRule, topic Topic) TopicRule {
	for _, rule := range rules {
		if rule.Topic == topic {
			return rule
		}
	}
	return TopicRule{}
}
