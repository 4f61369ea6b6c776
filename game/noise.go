package game

import "slices"

// Voice is how much the bot says unprompted.
type Voice uint8

// The voices. Each has its least gap between posts; a silent bot only edits.
const (
	Usual Voice = iota
	Lively
	Quiet
	Silent
	VoiceCount
)

var voiceNames = []string{"usual", "lively", "quiet", "silent"}

func (v Voice) String() string { return voiceNames[v] }

// Noise is a chat's budget for unprompted posts: people's messages earn
// credit, and posts spend it.
type Noise struct {
	Credit   int
	LastPost Time
	// Posts are the times of those in the last 24 hours, oldest first.
	Posts []Time
	// Eventful is true when there is news that no posted card has carried.
	Eventful bool
	// HasCard is true while there is a card to edit.
	HasCard  bool
	LastCard Time
	// PinCovered is true while another pinned message hides the pinned card.
	PinCovered bool
}

func (n *Noise) hear(s *Settings) { n.Credit = min(n.Credit+1, s.PostCredit) }

// PostKind says what the bot is about to post unprompted.
type PostKind uint8

// The unprompted posts.
const (
	NoPost PostKind = iota
	CardPost
	OccasionPost
	NewspaperPost
	WindUpPost
)

// While a boss is ahead, other posts leave it this many of those that the chat has
// saved up for, and of the day's.
const savedForBoss, dailyForBoss = 2, 3

// NextPost returns the post that the chat has both a reason and the budget
// for, and spends the budget. The caller then posts it: for a card it calls
// [Chat.CardPosted], for an occasion [Chat.TakeOccasions], for a newspaper it
// takes the book's, and for a wind-up the monster's open blow. script.go has their lines.
func (sc *Scene) NextPost() PostKind {
	s, chat, n := &sc.Catalogue.Settings, sc.Chat, &sc.Chat.Noise
	if !chat.Speaks() || n.Credit < s.PostCost {
		return NoPost
	}
	post := chat.bossPost()
	if post == NoPost {
		post = sc.otherPost()
	} else if !sc.mayPostOfBoss(0) {
		return NoPost
	}
	switch post {
	case NoPost:
		return NoPost
	case NewspaperPost:
		chat.History.NewspaperWaits = false
	case WindUpPost:
		blow := chat.Monster.LastBlow()
		blow.State, blow.Until, blow.Messages = Open, chat.Time.Add(s.BlowSeconds), s.BlowMessages
	}
	n.Credit -= s.PostCost
	n.LastPost = chat.Time
	sc.CountPost()
	return post
}

// bossPost returns the post that a boss waits for: its ending, its arrival or its wind-up.
func (chat *Chat) bossPost() PostKind {
	switch blow := chat.Monster.LastBlow(); {
	case slices.ContainsFunc(chat.Occasions.News, func(news News) bool { return news.Kind == BossNews || news.EndsBoss() }):
		return OccasionPost
	case chat.Monster.Rank != Boss:
		return NoPost
	case slices.ContainsFunc(chat.News, func(news News) bool { return news.Kind == BossNews && !news.Posted }):
		return CardPost
	case blow != nil && blow.State == WoundUp:
		return WindUpPost
	default:
		return NoPost
	}
}

// mayPostOfBoss reports whether the clock allows a boss's post now, and so many more today.
func (sc *Scene) mayPostOfBoss(more int) bool {
	return sc.postsLeftToday() > more && (sc.Chat.Preferences.Voice != Quiet || sc.gapIsOver())
}

// mayWindUp reports whether a wind-up can be posted now, and still leave the budget for
// the ending, which is about that many messages away.
func (sc *Scene) mayWindUp(messagesLeft int) bool {
	cost, chat := sc.Catalogue.Settings.PostCost, sc.Chat
	return chat.Speaks() && chat.Noise.Credit >= max(cost, 2*cost-messagesLeft) && chat.bossPost() == NoPost && sc.mayPostOfBoss(1)
}

// otherPost returns the post that has a reason, and fits what a boss leaves of the budget.
func (sc *Scene) otherPost() PostKind {
	s, chat, n := &sc.Catalogue.Settings, sc.Chat, &sc.Chat.Noise
	fighting := chat.Monster.Rank == Boss
	spare, daily := true, 0
	if fighting || chat.Journey.Omen != nil || chat.bossAwaited() {
		spare, daily = n.Credit >= min((1+savedForBoss)*s.PostCost, s.PostCredit), min(dailyForBoss, s.PostsPerDay-1)
	}
	if !sc.gapIsOver() || sc.postsLeftToday() <= daily {
		return NoPost
	}
	// The newspaper announces the boss, and so does the welcome that takes its place. They
	// may borrow from the boss while there is time to save up again.
	mayBorrow := spare || !fighting && !sc.bossDue()
	stale := s.StaleCardSeconds > 0 && chat.Time >= n.LastCard.Add(s.StaleCardSeconds)
	switch {
	case chat.History.NewspaperWaits && mayBorrow && chat.Time.In(sc.Zone).Hour() >= s.NewspaperHour:
		return NewspaperPost
	case chat.Asides.SilentDays > 0 && mayBorrow:
		return CardPost
	case !spare:
		return NoPost
	case len(chat.Occasions.News) > 0:
		return OccasionPost
	case !n.HasCard, !chat.Preferences.Pinned && (n.Eventful && sc.cardHasRested() || stale), n.PinCovered && stale:
		return CardPost
	default:
		return NoPost
	}
}

// cardHasRested reports whether news may bring a new card. Levels and finds can wait, and
// make a better card together. A chat's first day shows them as they come.
func (sc *Scene) cardHasRested() bool {
	chat := sc.Chat
	return chat.Days <= 1 || chat.Preferences.Voice == Lively || chat.Time >= chat.Noise.LastCard.Add(sc.Catalogue.Settings.CardGapSeconds)
}

func (sc *Scene) gapIsOver() bool {
	chat := sc.Chat
	return chat.Time >= chat.Noise.LastPost.Add(sc.Catalogue.Settings.PostGapSeconds[chat.Preferences.Voice])
}

// postsLeftToday returns how many more posts fit the last 24 hours. A lively bot
// always has a whole day's.
func (sc *Scene) postsLeftToday() int {
	left := sc.Catalogue.Settings.PostsPerDay
	for _, at := range sc.Chat.Noise.Posts {
		if sc.Chat.Time <= at.Add(fullDay) && sc.Chat.Preferences.Voice != Lively {
			left--
		}
	}
	return left
}

// CountPost counts an unprompted post towards the day's. [Scene.NextPost] counts its own.
func (sc *Scene) CountPost() {
	n, now := &sc.Chat.Noise, sc.Chat.Time
	n.Posts = slices.DeleteFunc(n.Posts, func(at Time) bool { return now > at.Add(fullDay) })
	n.Posts = keepLast(append(n.Posts, now), sc.Catalogue.Settings.PostsPerDay)
}

// CardLost notes that the card is gone, and reports whether to post another at
// once. That one is bought on credit, so deleting it again starts no loop.
func (sc *Scene) CardLost() bool {
	n := &sc.Chat.Noise
	replace := n.HasCard && sc.Chat.Speaks() && n.Credit >= 0 && sc.postsLeftToday() > 0
	n.HasCard = false
	if replace {
		n.Credit -= sc.Catalogue.Settings.PostCost
		sc.CountPost()
	}
	return replace
}

// Speaks reports whether the bot may say anything unprompted.
func (chat *Chat) Speaks() bool { return chat.Preferences.Voice != Silent && !chat.Preferences.Paused }
