package game

// Flow is a way in which gold enters the game or leaves it.
type Flow uint8

// The sources of gold, then the sinks.
const (
	FromHits Flow = iota
	// FromPrizes is the daily goal and the road.
	FromPrizes
	FromSales
	ToShop
	ToSharpening
	ToReforging
	ToCamp
	FlowCount
)

var flowNames = [FlowCount]string{"hits", "prizes", "sales", "shop", "sharpening", "reforging", "camp"}

func (f Flow) String() string { return flowNames[f] }

// IsSource reports whether the flow brings gold in.
func (f Flow) IsSource() bool { return f < ToShop }

// Ledger sums gold by flow. Every sum is positive.
type Ledger [FlowCount]Gold

// Income returns the sum of the sources.
func (l *Ledger) Income() Gold { return l[FromHits] + l[FromPrizes] + l[FromSales] }

// receive gives a hero gold.
func (sc *Scene) receive(h *Hero, gold Gold, from Flow) {
	h.Gold += gold
	if sc.Ledger != nil {
		sc.Ledger[from] += gold
	}
}

// pay takes gold from the hero, if they have that much.
func (o *Owner) pay(cost Gold, to Flow) error {
	if o.Hero.Gold < cost {
		return NoGold
	}
	o.Hero.Gold -= cost
	o.Chat.Tally.Spent += cost
	if o.Ledger != nil {
		o.Ledger[to] += cost
	}
	return nil
}
