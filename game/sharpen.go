package game

// Sharpening returns what the item's next step of sharpening costs, and what it
// would change were the item worn; or why there is no next step.
func (o *Owner) Sharpening(it *Item) (Gold, Change, error) {
	s := &o.Catalogue.Settings
	switch {
	case !it.sharpenable():
		return 0, Change{}, NothingToSharpen
	case it.Sharpened >= s.SharpenSteps:
		return 0, Change{}, Sharpest
	}
	sharper := *it
	s.sharpen(&sharper)
	return o.Cost(it.Price.percent(s.SharpenPricePercent) * Gold(it.Sharpened+1)), o.Compare(&sharper), nil
}

// Sharpen pays for one step. It raises the item's own numbers and its level,
// but not what it sells for.
func (o *Owner) Sharpen(id ItemID) error {
	it := o.Inventory.Item(id)
	if it == nil {
		return Stale
	}
	cost, _, err := o.Sharpening(it)
	if err != nil {
		return err
	}
	if err := o.pay(cost, ToSharpening); err != nil {
		return err
	}
	o.Catalogue.Settings.sharpen(it)
	it.Found = false
	o.countDeed(o.Hero, Smith)
	o.changed()
	return nil
}

func (s *Settings) sharpen(it *Item) {
	it.Sharpened++
	it.Quality += s.SharpenPercent / 100
	it.Price = s.price(it)
}
