package locales_test

import (
	"testing"

	"slovoboy/game"
	"slovoboy/game/lang"
	"slovoboy/locales"
)

var ru, en = locales.For(lang.Russian.Code()), locales.For(lang.English.Code())

func expect(t *testing.T, got, want string) {
	t.Helper()
	if got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestPlurals(t *testing.T) {
	for n, want := range map[int][2]string{
		0: {"0 ударов", "0 hits"}, 1: {"1 удар", "1 hit"}, 2: {"2 удара", "2 hits"}, 5: {"5 ударов", "5 hits"},
		11: {"11 ударов", "11 hits"}, 12: {"12 ударов", "12 hits"}, 21: {"21 удар", "21 hits"}, 104: {"104 удара", "104 hits"},
		111: {"111 ударов", "111 hits"}, 10_001: {"10\u00a0001 удар", "10,001 hits"},
	} {
		expect(t, ru.Plain("amount.hits", locales.Count(n)), want[0])
		expect(t, en.Plain("amount.hits", locales.Count(n)), want[1])
	}
}

func TestAMessageWithOneFormTakesAnyCount(t *testing.T) {
	for _, n := range []int{1, 2, 5} {
		expect(t, ru.Plain("more", locales.Number("More", 7), locales.Count(n)), "и ещё 7")
	}
}

func TestNumbers(t *testing.T) {
	for _, c := range []struct {
		arg    locales.Arg
		ru, en string
	}{
		{locales.Number("Type", 9999), "9\u00a0999", "9,999"},
		{locales.Number("Type", game.Gold(1_234_567)), "1\u00a0234\u00a0567", "1,234,567"},
		{locales.Number("Type", -100_000), "−100\u00a0000", "−100,000"},
		{locales.Decimal("Type", 1.256, 2), "1,26", "1.26"},
		{locales.Decimal("Type", 1.5, 2), "1,5", "1.5"},
		{locales.Decimal("Type", 9.999, 2), "10", "10"},
		{locales.Signed("Type", 7, 1), "+7", "+7"},
		{locales.Signed("Type", -0.3, 1), "−0,3", "−0.3"},
		{locales.Signed("Type", -0.01, 1), "0", "0"},
	} {
		expect(t, ru.Plain("type.other", c.arg), c.ru)
		expect(t, en.Plain("type.other", c.arg), c.en)
	}
	expect(t, en.Figure(12_345), "12,345")
}

func TestTextStaysText(t *testing.T) {
	const name = `<b>{{.N}}</b> &amp; "%s"`
	expect(t, ru.Plain("quote", locales.Text("Line", name)), "— "+name)
	expect(t, ru.PersonName("@everyone"), "＠everyone")
	expect(t, ru.PersonName(""), "Некто")
}

func TestFallbacks(t *testing.T) {
	expect(t, locales.For("uk").Language().Code(), "ru")
	expect(t, en.Pick(lang.NewText("Волк")), "Волк")
	expect(t, en.Plain("no.such_key"), "no.such_key")
	if _, known := ru.Lookup("no.such_key"); known {
		t.Error("a missing key is known")
	}
}

func TestItemNames(t *testing.T) {
	ring, sword, bastion := lang.NewText("кольцо", "Ring"), lang.NewText("меч", "Sword"), lang.NewText("Твердыня", "Bastion")
	for _, c := range []struct {
		name   game.ItemName
		ru, en string
	}{
		{game.ItemName{Base: sword}, "Меч", "Sword"},
		{
			game.ItemName{Prefix: lang.NewText("Мощное", "Mighty"), Base: ring, Suffix: lang.NewText("убийцы нежити", "of the Slayer")},
			"Мощное кольцо убийцы нежити", "Mighty Ring of the Slayer",
		},
		{ // One part has no English, so all of the name is Russian.
			game.ItemName{Prefix: lang.NewText("Чарующая", "Charming"), Base: lang.NewText("мантия", "Robe"), Suffix: lang.NewText("барда")},
			"Чарующая мантия барда", "Чарующая мантия барда",
		},
		{game.ItemName{Prefix: lang.NewText("Крепкие", "Sturdy"), Base: lang.NewText("латы", "Plate")}, "Крепкие латы", "Sturdy Plate"},
		{
			game.ItemName{Prefix: bastion, NounPrefix: true, Base: sword, Suffix: lang.NewText("карателя демонов", "of the Punisher")},
			"Меч-твердыня карателя демонов", "Bastion Sword of the Punisher",
		},
		{
			game.ItemName{Prefix: bastion, NounPrefix: true, Base: lang.NewText("кольцо силы", "Power Ring")},
			"Кольцо силы «Твердыня»", "Bastion Power Ring",
		},
	} {
		expect(t, ru.ItemName(c.name), c.ru)
		expect(t, en.ItemName(c.name), c.en)
	}
}
