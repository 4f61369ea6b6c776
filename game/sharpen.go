package game

// Sharpening returns what the item's next step of sharpening costs, and what it
// would change were the item worn; or why it cannot be sharpened. There is no last step.
func (o *Owner) Sharpening(it *Item) (Gold, Change, error) {
	s := &o.Catalogue.Settings
	if !it.sharpenable() {
		return 0, Change{}, NothingToSharpen
	}
	sharper := *it
	s.sharpen(&sharper)
	return o.Cost(s.sharpeningPrice(it)), o.Compare(&sharper), nil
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

// sharpeningPrice is the same for any item's fine step. If it followed the item's price,
// a cheap old weapon would be the best to sharpen, and no find would ever replace it.
func (s *Settings) sharpeningPrice(it *Item) Gold {
	if s.sharpensFinely(it) {
		return s.SharpenFinePrice + s.SharpenFineStepPrice*Gold(it.Sharpened-s.SharpenPlainSteps)
	}
	return it.Price.percent(s.SharpenPricePercent) * Gold(it.Sharpened+1)
}

// sharpensFinely reports whether the item is past the plain steps. A fine step does
// more, and is much dearer.
func (s *Settings) sharpensFinely(it *Item) bool { return it.Sharpened >= s.SharpenPlainSteps }

func (s *Settings) sharpen(it *Item) {
	percent := s.SharpenPercent
	if s.sharpensFinely(it) {
		percent = s.SharpenFinePercent
	}
	it.Sharpened++
	it.Quality += percent / 100
	it.Price = s.price(it)
}
