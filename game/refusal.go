package game

// Refusal is a rule's reason for saying no. A refused action changes nothing.
// The value is a stable key, not a sentence.
type Refusal string

func (r Refusal) Error() string { return "refused: " + string(r) }

// Why a message or a skill does not strike.
const (
	Paused    Refusal = "paused"
	Forwarded Refusal = "forwarded"
	Repeated  Refusal = "repeated"
	NoSwing   Refusal = "no_swing"
	Out       Refusal = "out"
	Stunned   Refusal = "stunned"

	UnknownSkill Refusal = "unknown_skill"
	NoPoints     Refusal = "no_points"
	NoMana       Refusal = "no_mana"
	NoHealth     Refusal = "no_health"
	NoNeed       Refusal = "no_need"
	// FriendAway has not struck the present monster, and FriendOut has fallen.
	FriendAway Refusal = "friend_away"
	FriendOut  Refusal = "friend_out"
)

// Why a call, a parry or a skill at a boss is refused.
const (
	// NoBoss says that this week's has been fought, or that the chat is too new for it.
	NoBoss        Refusal = "no_boss"
	BossHere      Refusal = "boss_here"
	CalledAlready Refusal = "called_already"
	BlowOver      Refusal = "blow_over"
	OwnBlow       Refusal = "own_blow"
	SkillsSpent   Refusal = "skills_spent"
)

// Why a trade or a change of gear is refused.
const (
	Stale            Refusal = "stale"
	PriceChanged     Refusal = "price_changed"
	NoGold           Refusal = "no_gold"
	BagFull          Refusal = "bag_full"
	LevelTooLow      Refusal = "level_too_low"
	NothingWorse     Refusal = "nothing_worse"
	NothingToSharpen Refusal = "nothing_to_sharpen"
	// Priceless is a unique, which cannot be sold.
	Priceless   Refusal = "priceless"
	NoReforging Refusal = "no_reforging"
)

// Why a calling, a talent or a title cannot be chosen.
const (
	UnknownChoice Refusal = "unknown_choice"
	TooSoon       Refusal = "too_soon"
)

// Why a gift or a vote is refused.
const (
	NoWorks      Refusal = "no_works"
	GiftTooLarge Refusal = "gift_too_large"
	VoteOver     Refusal = "vote_over"
)

// Why an item cannot be forged to order.
const (
	UnknownBase   Refusal = "unknown_base"
	UnknownAffix  Refusal = "unknown_affix"
	UnknownUnique Refusal = "unknown_unique"
	AffixMisfit   Refusal = "affix_misfit"
	AffixValue    Refusal = "affix_value"
	AffixTooMany  Refusal = "affix_too_many"
)

// Why a shade is not taken.
const (
	NoShade      Refusal = "no_shade"
	OwnShadeSent Refusal = "own_shade"
	ShadeHere    Refusal = "shade_here"
	ShadeToday   Refusal = "shade_today"
)

// Why a step of a duel is refused.
const (
	SelfDuel     Refusal = "self_duel"
	InDuel       Refusal = "in_duel"
	TooManyDuels Refusal = "too_many_duels"
	DuelOver     Refusal = "duel_over"
	NotYourDuel  Refusal = "not_your_duel"
	NotYourMove  Refusal = "not_your_move"
)
