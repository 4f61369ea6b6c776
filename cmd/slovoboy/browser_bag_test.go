package main

import (
	"fmt"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"slovoboy/locales"
)

// betweenPresses is longer than what the bot takes for a double tap.
const betweenPresses = 600 * time.Millisecond

func TestTheBagInABrowser(t *testing.T) {
	t.Parallel()
	b := openPlayground(t, "ru", "Открыть игру")
	b.do("be the operator, on a narrow phone", chromedp.EmulateViewport(320, 480), activate("#people [data-as=operator]"),
		until(`document.querySelector("#text").placeholder.includes("Черномор")`))
	for tier := range 8 {
		b.write(fmt.Sprint("/grant item sword-", tier+1))
	}
	b.write("/inv")
	b.wantBackToKeepThePage()
	b.openApp()
	b.wantBackToKeepThePlace()
	b.wantNumbersAsTheServerWritesThem()
}

// wantBackToKeepThePage opens an item from the second page of the chat's bag.
func (b tab) wantBackToKeepThePage() {
	b.Helper()
	for _, turn := range [][2]string{{"🗡", "1 из 2"}, {"▶️", "2 из 2"}, {"7", "Продать ·"}, {"◀️ В сумку", "2 из 2"}} {
		key := fmt.Sprintf(`[...document.querySelectorAll("[data-press]")].find((key) => key.textContent.startsWith(%q))`, turn[0])
		b.do("press "+turn[0], until("%s !== undefined", key), chromedp.Sleep(betweenPresses),
			chromedp.Evaluate[chromedp.Void](key+".click()"), shows("[data-press]", turn[1]))
	}
}

// wantBackToKeepThePlace opens an item from a fold of the Mini App's bag, and returns in each way.
func (b tab) wantBackToKeepThePlace() {
	b.Helper()
	run := chromedp.Evaluate[chromedp.Void]
	const (
		fold  = `document.querySelector(".fold")`
		place = `[scrollY, ...[...document.querySelectorAll("details[open]")].map((fold) => fold.dataset.key)].join()`
		rows  = `document.querySelectorAll("button.row").length`
	)
	open := until(`document.querySelector('main[data-screen^=item]') !== null || void document.querySelector("details[open] button.row")?.click()`)
	b.do("unfold a slot", activate("[data-tab=bag]"), onScreen("bag"), run(fold+`.open = true; `+fold+`.scrollIntoView()`), until("scrollY > 0"))
	left, items := ask[string](b, place), ask[int](b, rows)
	b.wantAccessible("the bag, unfolded")
	for _, way := range []struct {
		name  string
		steps []step
	}{
		{"Back", []step{activate(".back")}},
		{"a reload and Back", []step{chromedp.Reload(), onScreen("item"), activate(".back")}},
		{"a sale", []step{pressUntil("[data-call=sell]", "#question:not([hidden])"), pressUntil("#question .button:not(.quiet)", "main[data-screen=bag]")}},
	} {
		b.do("open an item", open, until("scrollY === 0"))
		b.do("return by "+way.name, append(way.steps, onScreen("bag"))...)
		if now := ask[string](b, place); now != left {
			b.Errorf("after %s the scroll and the folds are %s, want %s", way.name, now, left)
		}
	}
	if now := ask[int](b, rows); now != items-1 {
		b.Errorf("a sale left %d rows of %d", now, items)
	}
	b.do("return to the hero from what is worn", activate("[data-tab=hero]"), onScreen("hero"),
		pressUntil(".pedestal button.row", "main[data-screen^=item]"), activate(".back"), onScreen("hero"))
}

// wantNumbersAsTheServerWritesThem checks the one place where the page writes them itself.
func (b tab) wantNumbersAsTheServerWritesThem() {
	b.Helper()
	b.do("load the words", chromedp.Evaluate[chromedp.Void](
		`import(new URL("words.js", document.querySelector("script").src)).then((module) => { window.figure = module.figure }); 0`), until("window.figure"))
	for _, n := range []int{999, 1603, 9999, 10_000, 1_234_567} {
		if got, want := ask[string](b, fmt.Sprintf("figure(%d)", n)), locales.For("ru").Figure(n); got != want {
			b.Errorf("the page writes %q, and the server %q", got, want)
		}
	}
}
