package screen

import (
	"math"
	"slices"
	"strconv"

	"slovoboy/bot/chat"
	"slovoboy/game"
	"slovoboy/locales"
	"slovoboy/locales/rich"
)

const (
	bagPage = 6
	// whole is the size of a page that holds any list.
	whole = math.MaxInt32
)

// bag is a page of a hero's items that is being drawn.
type bag struct {
	*Page
	owner *game.Owner
	all   belongings
	at    bagPlace
	// numbers open the items listed so far, in the chat.
	numbers []Button
}

// Bag shows a hero's items by slot, with those that matter now first. The Mini App folds the
// others in place, and the chat has pages for them. A part with nothing in it leads to the front.
func (v View) Bag(o *game.Owner, at bagPlace) *Page {
	b := bag{Page: v.page(), owner: o, all: belongingsOf(o)}
	b.titleWithGold("bag.title", o)
	if title, items := b.part(at.part()); len(items) > 0 && !v.app {
		b.list(title, items, at)
	} else {
		b.front()
	}
	return b.Page
}

func (b *bag) front() {
	v, o, user := b.view, b.owner, b.owner.Hero.User
	sale := v.saleButton(o)
	b.add(v.bagCount(o, len(b.all.uniques())))
	b.addAs("note", v.sales(o.Inventory.Sold), v.bossAdvice(o, b.all))
	b.inApp().buttons(1, sale...)
	var folds, collection []Button
	for slot := range game.SlotCount {
		shown, folded := b.all.inSlot(slot)
		more := v.Say("bag.more", locales.Number("Items", len(folded)))
		b.card("things").Title = v.slotTitle(slot).String()
		b.inChat().add(when(len(shown)+len(folded) > 0, dotted(v.slotName(slot), when(len(folded) > 0, more)).As(rich.Italic)))
		b.inApp().put(when(o.Inventory.Worn[slot] == nil, []Row{v.slotRow(o, slot)})...)
		b.put(b.rows(shown)...)
		if len(folded) > 0 {
			b.fold(slotPart(slot), more, folded)
			folds = append(folds, slotPart(slot).page(0).link(marked(slotIcons[slot], more).String(), user))
		}
	}
	if title, uniques := b.part(uniquePart); len(uniques) > 0 {
		b.card("things")
		b.fold(uniquePart, title, uniques)
		collection = append(collection, uniquePart.page(0).link(title.String(), user))
	}

	foot := b.inChat()
	foot.gap()
	foot.add(when(len(b.numbers) > 0, v.Say("bag.hint")))
	foot.buttons(5, b.numbers...)
	foot.buttons(3, folds...)
	foot.buttons(1, collection...)
	if it := b.all.bestUpgrade(); it != nil {
		foot.buttons(1, v.wearButton(o, it, 0))
	}
	foot.buttons(1, sale...)
	b.tabs(3, user, chat.ShowBag)
}

// part returns the title and the items of any part but the front.
func (b *bag) part(part bagPart) (rich.Text, belongings) {
	v := b.view
	if part == uniquePart {
		uniques := b.all.uniques()
		return v.Say("bag.uniques", locales.Number("Items", len(uniques)), locales.Number("All", len(uniques)+b.owner.UniquesLacked())), uniques
	}
	if part == bagFront || part > uniquePart {
		return nil, nil
	}
	slot := game.Slot(part - 1)
	return v.slotTitle(slot).As(rich.Bold), slices.Concat(b.all.inSlot(slot))
}

// fold adds to the Mini App a line that unfolds into items.
func (b *bag) fold(part bagPart, line rich.Text, items belongings) {
	if b.view.app {
		b.put(Row{Fold: "bag." + strconv.Itoa(int(part)), Lines: lines(line), Rows: b.rows(items)})
	}
}

// list shows one page of a part in the chat.
func (b *bag) list(title rich.Text, items belongings, at bagPlace) {
	v, user := b.view, b.owner.Hero.User
	shown, number, turns := paginate(v, items, bagPage, int(at.page()), func(page int64) chat.ButtonData {
		return at.part().page(page).link("", user).press
	})
	b.at = at.part().page(int64(number))
	b.card("")
	b.add(title)
	for _, row := range b.rowsFrom(number*bagPage+1, shown) {
		b.gap()
		b.put(row)
	}
	b.buttons(bagPage, b.numbers...)
	b.buttons(3, turns...)
	b.buttons(1, bagFront.page(0).link(v.Plain("item.back"), user))
}

// rows lists items, numbered on from those above.
func (b *bag) rows(items belongings) []Row { return b.rowsFrom(len(b.numbers)+1, items) }

func (b *bag) rowsFrom(number int, items belongings) (rows []Row) {
	for i, it := range items {
		label := strconv.Itoa(number + i)
		b.numbers = append(b.numbers, link(label, chat.ShowItem, b.owner.Hero.User, int64(b.at.ref(it.Item))))
		rows = append(rows, b.row(label, it))
	}
	return rows
}

// row says what an item is, where it is, and what it is good for. The front of the chat's
// bag is kept short: it leaves out perks, and what wearing would change unless that is a gain.
func (b *bag) row(label string, it belonging) Row {
	v, o := b.view, b.owner
	where := dotted(when(it.worn, v.Say("bag.worn").As(rich.Good)), when(it.stored, v.Say("bag.stored")))
	does, change, needs := v.brief(o, it.Item), when(!it.worn, v.change(it.change)), when(!it.worn, v.needs(o, it.Item))
	if v.app {
		return v.itemLink(o, it.Item, nil, dotted(v.slotName(it.Slot), where), does, v.bestAgainst(it), change, needs)
	}
	if b.at.part() == bagFront {
		does, change = listed(v.properties(it.Item)...), when(it.change.Better(), change)
	}
	name := dotted(spaced(rich.Plain(label+"."), v.item(it.Item).As(rich.Bold)), where)
	return Row{Lines: lines(name, marked(slotIcons[it.Slot], does), v.bestAgainst(it), change, needs)}
}

// bestAgainst names the types of boss against which an item counts, if any.
func (v View) bestAgainst(it belonging) rich.Text {
	var types []rich.Text
	for _, key := range it.bestAgainst {
		types = append(types, v.typeWithIcon(key))
	}
	text := when(types != nil, v.Say("item.best_against", locales.Rich("Types", listed(types...))))
	if it.forBoss {
		return marked("👑", text).As(rich.Royal)
	}
	return text
}

// bossAdvice names each coming boss's type, and counts the items that help against it.
func (v View) bossAdvice(o *game.Owner, all belongings) rich.Text {
	var advice []rich.Text
	for _, boss := range o.ComingBosses() {
		helpers := len(all.where(func(b belonging) bool { return slices.Contains(b.bestAgainst, boss.MonsterType) }))
		kind := v.typeWithIcon(boss.MonsterType)
		help := v.Say("bag.no_help")
		if helpers > 0 {
			help = v.Say("bag.help", locales.Count(helpers))
		}
		advice = append(advice, when(kind != nil, spaced(v.Say("bag.boss", v.content("Monster", boss.Name), locales.Rich("Type", kind)), help)))
	}
	return rich.Join("\n", advice...)
}

// bagCount says how much there is in each place, and how much fits.
func (v View) bagCount(o *game.Owner, uniques int) rich.Text {
	inv, s := o.Inventory, &o.Catalogue.Settings
	inBag, stored := min(len(inv.Bag), s.BagSize), len(storedItems(o))
	if inBag+stored+uniques == 0 {
		return v.Say("bag.empty")
	}
	return dotted(
		v.Say("bag.count", locales.Number("Items", inBag), locales.Number("Size", s.BagSize)),
		when(stored > 0, v.Say("bag.storeroom", locales.Number("Items", stored), locales.Number("Size", max(stored, s.StoreroomSize)))),
		when(uniques > 0, v.Say("bag.unique_count", locales.Number("Items", uniques))),
	)
}
