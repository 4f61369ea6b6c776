package game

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
	DigestPost
	OccasionPost
	NewspaperPost
)

// NextPost returns the post that the chat has both a reason and the credit
// for, and spends the credit. The caller then posts it: for a card it calls
// [Chat.CardPosted], for an occasion [Chat.TakeOccasions], for a digest it takes the
// chat's Digest, and for a newspaper the book's.
func (sc *Scene) NextPost() PostKind {
	s, chat, n := &sc.Catalogue.Settings, sc.Chat, &sc.Chat.Noise
	if !chat.Speaks() || n.Credit < s.PostCost || sc.Now < n.LastPost.Add(s.PostGapSeconds[chat.Preferences.Voice]) {
		return NoPost
	}
	var post PostKind
	morning := (chat.History.NewspaperWaits || chat.Digest != nil) && sc.Now.In(sc.Zone).Hour() >= s.DigestHour
	stale := s.StaleCardSeconds > 0 && sc.Now >= n.LastCard.Add(s.StaleCardSeconds)
	switch {
	case len(chat.Occasions.News) > 0:
		post = OccasionPost
	case morning && chat.History.NewspaperWaits:
		post, chat.History.NewspaperWaits = NewspaperPost, false
	case morning:
		post = DigestPost
	case !n.HasCard, !chat.Preferences.Pinned && (n.Eventful || stale), n.PinCovered && stale:
		post = CardPost
	default:
		return NoPost
	}
	n.Credit -= s.PostCost
	n.LastPost = sc.Now
	return post
}

// CardLost notes that the card is gone, and reports whether to post another at
// once. That one is bought on credit, so deleting it again starts no loop.
func (sc *Scene) CardLost() bool {
	n := &sc.Chat.Noise
	replace := n.HasCard && sc.Chat.Speaks() && n.Credit >= 0
	n.HasCard = false
	if replace {
		n.Credit -= sc.Catalogue.Settings.PostCost
	}
	return replace
}

// Speaks reports whether the bot may say anything unprompted.
func (chat *Chat) Speaks() bool { return chat.Preferences.Voice != Silent && !chat.Preferences.Paused }
