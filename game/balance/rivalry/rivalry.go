// Package rivalry plays many chats in one league, on the real rules, and measures whether
// the league is fair to them. It does no I/O and has no rule of its own.
//
//	result, err := rivalry.Play(ctx, catalogue, rivalry.Plan{Chats: 200, Days: 365, Seed: 1})
//
// Each tactic is tried by twins of some of the chats: the same people with the same dice.
// A twin has rivals and is nobody's rival, so it changes no other chat's table.
package rivalry

import (
	"context"
	"slices"

	"slovoboy/game"
	"slovoboy/game/balance/year"
)

// MostChats keeps a year's run to minutes.
const MostChats = 1000

// Plan is what to play.
type Plan struct {
	Chats, Days int
	Seed        uint64
	// DayDone, if set, is called after each day.
	DayDone func()
}

// Share counts first places among the weeks in which the boss was fought.
type Share struct {
	Weeks  int `json:"weeks"`
	Firsts int `json:"first_places"`
}

// Percent returns the share, or 0 of no weeks.
func (s Share) Percent() float64 { return 100 * float64(s.Firsts) / float64(max(1, s.Weeks)) }

func (s *Share) count(r *year.Result, counts func(week int64) bool) {
	for _, table := range r.Tables {
		if table.Mark != nil && counts(table.Week) {
			if s.Weeks++; table.Place() == 1 {
				s.Firsts++
			}
		}
	}
}

// Class is the chats of one size and one habit.
type Class struct {
	Size  string `json:"size"`
	Habit string `json:"habit"`
	Share
}

// Outcome is what some chats have at the end, on average.
type Outcome struct {
	Tactic   string  `json:"tactic"`
	Rank     float64 `json:"rank"`
	Pennants float64 `json:"pennants"`
}

// Result is what the league did to its chats.
type Result struct {
	Chats    int     `json:"chats"`
	Days     int     `json:"days"`
	Messages int     `json:"messages"`
	Classes  []Class `json:"classes"`
	// Usual is the share of some passive chats, and Gathered that of their twins in a week when all answer the boss.
	Usual    Share `json:"usual"`
	Gathered Share `json:"gathered"`
	// Tricks begins with the honest chats whose twins try the others.
	Tricks []Outcome `json:"tricks"`
	// These are the worst of any chat.
	MostPostsInADay      int     `json:"most_posts_in_a_day"`
	LeastMessagesPerPost float64 `json:"least_messages_per_post"`
}

// Play plays a plan on all cores. The result depends on the content and the plan alone. It
// fails only if ctx is done.
func Play(ctx context.Context, catalogue *game.Catalogue, plan Plan) (*Result, error) {
	var plans []year.Plan
	var twinned []int
	for i := range plan.Chats {
		plans = append(plans, year.Plan{Cast: castOf(i), Seed: plan.Seed*MostChats + uint64(i)})
		if hasTwins(i) {
			twinned = append(twinned, i)
		}
	}
	for _, tactic := range append([]tactic{gathering}, tricks...) {
		for _, i := range twinned {
			twin := plans[i]
			twin.TwinOf, twin.Cast = i+1, slices.Clone(twin.Cast)
			tactic.adopt(&twin)
			plans = append(plans, twin)
		}
	}
	results, err := year.PlayLeague(ctx, catalogue, plans, plan.Days, plan.DayDone)
	if err != nil {
		return nil, err
	}
	result := &Result{Chats: plan.Chats, Days: plan.Days}
	result.measureChats(results[:plan.Chats])
	var honest []*year.Result
	for n, i := range twinned {
		honest = append(honest, results[i])
		result.Usual.count(results[i], always)
		result.Gathered.count(results[plan.Chats+n], plans[plan.Chats+n].Gathers)
	}
	result.Tricks = []Outcome{outcomeOf("honest", honest)}
	for n, trick := range tricks {
		result.Tricks = append(result.Tricks, outcomeOf(trick.name, results[plan.Chats+(n+1)*len(twinned):][:len(twinned)]))
	}
	return result, nil
}

func always(int64) bool { return true }

func (r *Result) measureChats(chats []*year.Result) {
	for i, chat := range chats {
		class := Class{Size: sizeOf(i).class, Habit: habitOf(i).name}
		at := slices.IndexFunc(r.Classes, func(c Class) bool { return c.Size == class.Size && c.Habit == class.Habit })
		if at < 0 {
			at, r.Classes = len(r.Classes), append(r.Classes, class)
		}
		r.Classes[at].count(chat, always)
		r.Messages, r.MostPostsInADay = r.Messages+chat.Messages, max(r.MostPostsInADay, chat.MostPostsInADay)
		if perPost := float64(chat.Messages) / float64(max(1, chat.Posts)); i == 0 || perPost < r.LeastMessagesPerPost {
			r.LeastMessagesPerPost = perPost
		}
	}
}

func outcomeOf(tactic string, chats []*year.Result) Outcome {
	o := Outcome{Tactic: tactic}
	for _, r := range chats {
		o.Rank += float64(r.Chat.League.Rank) / float64(len(chats))
		o.Pennants += float64(r.Chat.League.Pennants) / float64(len(chats))
	}
	return o
}
