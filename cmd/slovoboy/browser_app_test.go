package main

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

// openApp opens the Mini App from the card, and then moves it from its frame into the
// tab, where it can be reloaded and checked alone.
func (b tab) openApp() {
	b.Helper()
	const frame = `document.querySelector("#miniapp iframe")`
	b.do("open the app", activate("#feed [data-start]"), until(frame+`?.contentDocument.querySelector("main[data-screen=fight]")`))
	b.do("show it alone", chromedp.Navigate(ask[string](b, frame+".src")), onScreen("fight"))
}

func onScreen(name string) step {
	return until(`document.querySelector('main[data-screen^="%s"]')`, name)
}

func (b tab) gold() int {
	b.Helper()
	return ask[int](b, `Number(document.querySelector(".purse").textContent.replace(/\D/g, ""))`)
}

// doubleTap taps one spot twice, as a thumb does, and returns how many calls that made. The second
// tap waits until the screen has changed under it. The page's clock is held meanwhile, or on a busy
// machine that would come so late as to be meant.
func (b tab) doubleTap(selector string, changed step) (calls int) {
	b.Helper()
	at := ask[[2]float64](b, fmt.Sprintf(`{
		window.held = performance.now() + 1000;
		performance.now = () => held;
		window.calls = 0;
		window.fetch = ((plain) => (to, how) => { calls += how?.method === "POST"; return plain(to, how) })(window.fetch);
		const target = document.querySelector(%q);
		target.scrollIntoView({block: "center", behavior: "instant"});
		const box = target.getBoundingClientRect();
		[box.x + box.width / 2, box.y + box.height / 2]
	}`, selector))
	b.do("tap twice", chromedp.MouseClickXY(at[0], at[1]), changed, until("held += 200"), chromedp.MouseClickXY(at[0], at[1]))
	return ask[int](b, "calls")
}

func TestMiniAppInABrowser(t *testing.T) {
	t.Parallel()
	b := openPlayground(t, "ru", "Открыть игру")
	b.write("привет")
	b.do("jump a month", activate(`[data-jump="30"]`), shows("#toast", "Теперь в чате"))
	b.wantHistoryInPlace()
	b.openApp()
	if bytes := ask[int](b, `performance.getEntries().reduce((sum, e) => sum + (e.encodedBodySize ?? 0), 0)`); bytes == 0 || bytes > 150_000 {
		t.Errorf("the first screen takes %d bytes", bytes)
	} else {
		t.Logf("the first screen takes %d bytes", bytes)
	}

	b.do("go to the shop", activate("[data-tab=shop]"), onScreen("shop"))
	const offers = `document.querySelectorAll("[data-call=buy]").length`
	gold, before := b.gold(), ask[int](b, offers)
	price := ask[int](b, `Number(document.querySelector("[data-call=buy]").textContent.replace(/\D/g, ""))`)
	if calls := b.doubleTap("[data-call=buy]", until(offers+" < %d", before)); calls != 1 {
		t.Errorf("a double tap made %d calls", calls)
	}
	b.do("come back to the shop after a reload", chromedp.Reload(), onScreen("shop"))
	if left := ask[int](b, offers); left != before-1 || b.gold() != gold-price {
		t.Errorf("a double tap on %d took %d gold and %d offers", price, gold-b.gold(), before-left)
	}

	b.wantEachTroubleNamed()

	for _, scheme := range []string{"light", "dark"} {
		if scheme == "dark" {
			b.do("go dark and narrow", chromedp.EmulateViewport(320, 640), chromedp.Evaluate[chromedp.Void](
				`Telegram.WebView.receiveEvent("theme_changed", {theme_params: {bg_color: "#17212b", secondary_bg_color: "#0e1621", text_color: "#f5f5f5"}})`))
		}
		for _, screen := range [][2]string{
			{"fight", "[data-tab=fight]"}, {"hero", "[data-tab=hero]"}, {"path", "[data-go=path]"}, {"shop", "[data-tab=shop]"},
			{"bag", "[data-tab=bag]"}, {"item", "main button.row"}, {"camp", "[data-tab=camp]"}, {"shade", "[data-go=shade]"},
			{"camp", "[data-tab=camp]"}, {"league", "[data-go=league]"},
			{"league?object=1", `[data-go^="league?object=1"]`}, {"chronicle", "[data-tab=chronicle]"},
			{"chronicle?object=1", `[data-go^="chronicle?object=1"]`}, {"chronicle?object=2", `[data-go^="chronicle?object=2"]`}, {"top", "[data-go=top]"},
		} {
			b.do("go to "+screen[0], activate(screen[1]), onScreen(screen[0]))
			b.wantAccessible(screen[0] + ", " + scheme)
			b.wantWholeWords(screen[0] + ", " + scheme)
			if ask[bool](b, `document.documentElement.scrollWidth > innerWidth`) {
				t.Errorf("%s, %s: it scrolls sideways", screen[0], scheme)
			}
		}
	}

	b.wantABossInTheBestiary()
	b.wantANewCallingInView()
	b.wantCardsInEveryTheme()
	b.wantToSitOutAndComeBack()
	b.wantAQuestionWithoutDialogs()

	launch := ask[string](b, "location.hash")
	b.launchAgain("tgWebAppData=old", "notice")
	b.wantAccessible("expired")
	b.launchAgain(launch, "hero")
}

// wantHistoryInPlace looks at the chat as a month's jump has left it.
func (b tab) wantHistoryInPlace() {
	b.Helper()
	days := ask[[]string](b, `[...document.querySelectorAll(".day, [data-from=bot]")].flatMap((row, i, all) =>
		row.textContent.includes("Вестник") ? [all.slice(0, i).findLast((above) => above.matches(".day")).textContent] : [])`)
	if len(slices.Compact(slices.Clone(days))) < 4 || slices.ContainsFunc(days, func(day string) bool { return !strings.HasPrefix(day, "пн") }) {
		b.Errorf("want a newspaper on each Monday, got them on %q", days)
	}
	times := ask[[]string](b, `[...document.querySelectorAll("[data-from=bot]")].flatMap((row) =>
		row.textContent.includes("Вестник") ? row.textContent.match(/\d\d:\d\d/) : [])`)
	if len(slices.Compact(slices.Clone(times))) != 1 {
		b.Errorf("want each newspaper at the hour of the message that brought it, got them at %q", times)
	}
	if last := ask[string](b, `document.querySelector("#feed").lastChild.textContent`); !strings.Contains(last, "БОСС") {
		b.Errorf("the jump ends on no boss's card: %s", last)
	}
}

func (b tab) wantToSitOutAndComeBack() {
	b.Helper()
	b.do("sit out", activate("[data-tab=hero]"), pressUntil("[data-call=sit_out]", "#question:not([hidden])"),
		pressUntil("#question .button:not(.quiet)", "main[data-screen=notice]"), shows("main", "Вернуться в игру"))
	b.wantAccessible("sitting out")
	b.do("come back", pressUntil("main .button:not(.quiet)", "main[data-screen=hero]"))
}

// launchAgain changes only the fragment, as Web A does, and waits for a screen.
func (b tab) launchAgain(fragment, screen string) {
	b.Helper()
	b.do("launch again", chromedp.Evaluate[chromedp.Void](fmt.Sprintf(`location.hash = %q`, fragment)))
	var err error
	for range 3 { // A wait that began before the page reloaded is cut short.
		if _, err = chromedp.Run(b.ctx, onScreen(screen)); err == nil {
			return
		}
	}
	b.Fatalf("no %s after a launch: %v", screen, err)
}

func (b tab) wantCardsInEveryTheme() {
	b.Helper()
	for _, test := range []struct{ theme, card string }{
		{`bg_color: "#FFFFFF", secondary_bg_color: "#ffffff", section_bg_color: "#ffffff"`, "rgb(243, 243, 243)"},
		{`bg_color: "#ffffff", secondary_bg_color: "#efeff4"`, "rgb(255, 255, 255)"},
		{`bg_color: "#000000", secondary_bg_color: "#000000"`, "rgb(28, 28, 28)"},
		{`bg_color: "#000000", secondary_bg_color: "#000000", section_bg_color: "#1c1c1d"`, "rgb(28, 28, 29)"},
	} {
		card := ask[string](b, `Telegram.WebView.receiveEvent("theme_changed", {theme_params: {`+test.theme+`}});
			getComputedStyle(document.querySelector(".tabs")).backgroundColor`)
		if card != test.card {
			b.Errorf("with %s cards are %s, want %s", test.theme, card, test.card)
		}
	}
}

// wantAQuestionWithoutDialogs answers a question in each way, as on iOS before 15.4.
func (b tab) wantAQuestionWithoutDialogs() {
	b.Helper()
	const asked = `document.querySelector("#question:not([hidden]) .quiet") === document.activeElement`
	run := chromedp.Evaluate[chromedp.Void]
	b.do("lose dialogs", run(`delete HTMLDialogElement.prototype.showModal; delete HTMLDialogElement.prototype.close;
		window.posts = 0;
		window.fetch = ((plain) => (to, how) => { posts += how?.method === "POST"; return plain(to, how) })(window.fetch);
		import(new URL("press.js", document.querySelector("script").src)).then((module) => { window.presses = module }); 0`), until("window.presses"))
	settled := until("!presses.justPressed()")
	for _, test := range []struct {
		answer step
		posts  int
	}{
		{run(`Telegram.WebView.receiveEvent("back_button_pressed")`), 0},
		{activate("#question .quiet"), 0},
		{activate("#question .button:not(.quiet)"), 1},
	} {
		b.do("be asked", settled, run(`presses.press({question: "Продать?", call: "sell", body: "{}"}); 0`), until(asked))
		b.wantAccessible("a question")
		b.do("answer", settled, test.answer, until(`document.querySelector("#question").hidden && !document.querySelector("[inert]")`))
		if posts := ask[int](b, "posts"); posts != test.posts {
			b.Errorf("%d calls were made, want %d", posts, test.posts)
		}
	}
}
