package main

import (
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"
)

// block makes the requests that match a pattern fail as on a dead network, or lets them through again.
func (b tab) block(pattern string, blocked bool) {
	b.Helper()
	patterns := []*network.BlockPattern{{URLPattern: "*://*:*/" + pattern, Block: blocked}}
	if _, err := chromedp.Call(b.ctx, network.SetBlockedURLs, network.SetBlockedURLsParams{URLPatterns: patterns}); err != nil {
		b.Fatal(err)
	}
}

// pressUntil presses a button until an element appears, since a press that comes too soon
// after another is taken for a slip.
func pressUntil(button, shown string) step {
	return until(`document.querySelector(%q) !== null || void document.querySelector(%q)?.click()`, shown, button)
}

// wantEachTroubleNamed starts in the shop, and ends in the camp.
func (b tab) wantEachTroubleNamed() {
	b.Helper()
	run := chromedp.Evaluate[chromedp.Void]
	b.do("hold a purchase on a slow network", run(`window.plainFetch = fetch; window.posts = 0;
		window.fetch = (to, how) => how?.method === "POST" ? new Promise((answer) => { posts++; window.answer = answer }) : plainFetch(to, how); 0`),
		pressUntil("[data-call=buy]", "[data-call=buy][aria-busy=true]"))
	b.do("press something else meanwhile",
		until(`document.querySelector("#toast").textContent.includes("ещё ждёт ответа") || void document.querySelector("[data-call]:not([aria-busy])").click()`))
	if posts := ask[int](b, "posts"); posts != 1 {
		b.Errorf("%d calls are under way at once", posts)
	}
	b.do("have the bot fail", run(`window.fetch = async () => new Response("", {status: 503}); void fetch().then(answer)`),
		shows("#toast", "Игра не отвечает"), shows(".offline", "на стороне бота"), until(`!document.querySelector("[aria-busy]")`))
	b.do("have it back", run(`window.fetch = plainFetch; 0`), activate(".offline button"), onScreen("shop"))

	b.block("*", true)
	b.do("lose the connection", activate("[data-tab=camp]"), shows(".offline", "Нет связи"))
	b.wantAccessible("offline")
	b.block("*", false)
	b.do("catch up unasked", onScreen("camp"))

	const unloaded = `document.body.innerText.includes("Игра не загрузилась")`
	b.block("*.js", true)
	b.do("get no scripts, and wait", chromedp.Reload(), run(`for (const wait of document.querySelector("#unloaded").getAnimations()) wait.finish()`), until(unloaded))
	b.block("*.json", true)
	b.do("get no words", chromedp.Reload(), until(unloaded+` && !document.body.innerText.includes("The game")`))
	b.block("*.json", false)
	b.do("get them unasked", onScreen("camp"))
}

// wantWholeWords fails if a word of the screen is broken across two lines.
func (b tab) wantWholeWords(where string) {
	b.Helper()
	broken := ask[[]string](b, `{
		const texts = document.createTreeWalker(document.querySelector("#app"), NodeFilter.SHOW_TEXT), broken = [];
		while (texts.nextNode()) {
			if (texts.currentNode.parentElement.closest(".pedestal")) continue; // Its words are only for a screen reader.
			for (const {0: word, index} of texts.currentNode.data.matchAll(/\p{L}+/gu)) {
				const range = new Range();
				range.setStart(texts.currentNode, index);
				range.setEnd(texts.currentNode, index + word.length);
				if (new Set([...range.getClientRects()].map((box) => box.top)).size > 1) broken.push(word);
			}
		}
		broken
	}`)
	if len(broken) > 0 {
		b.Errorf("%s: these words are broken: %q", where, broken)
	}
}

func (b tab) wantANewCallingInView() {
	b.Helper()
	const last = "details.calling:last-of-type"
	b.do("unfold every calling", activate("[data-tab=hero]"), onScreen("hero"), pressUntil("[data-go=path]", last),
		chromedp.Evaluate[chromedp.Void](`for (const card of document.querySelectorAll("details")) card.open = true;
			document.querySelector("`+last+` [data-call=calling]").scrollIntoView({block: "center"})`))
	b.wantWholeWords("every calling")
	b.do("take the last", pressUntil(last+" [data-call=calling]", "#question:not([hidden])"), shows("#question", "«Глашатай»"),
		pressUntil("#question .button:not(.quiet)", "#question[hidden]"), shows("#toast", "«Глашатай»"), shows("[data-chosen] summary", "Глашатай"))
	if !ask[bool](b, `((box) => box.top >= 0 && box.bottom < innerHeight)(document.querySelector("[data-chosen] summary").getBoundingClientRect())`) {
		b.Error("the new calling is out of sight")
	}
}

func (b tab) wantABossInTheBestiary() {
	b.Helper()
	b.do("see the year of a deed", activate("[data-tab=chronicle]"), shows(".deed .lead", ".2040"))
	b.do("open a boss's entry", pressUntil(`[data-go^="chronicle?object=1"]`, ".gallery"), shows(".gallery h2", "Боссы"), shows(".gallery", "😱"),
		pressUntil(".gallery button", ".specimen"), shows(".specimen", "БОСС"), shows(".specimen", "Ваших побед"))
	b.wantAccessible("a boss's entry")
	b.do("go back to the bestiary", activate(".back"), onScreen("chronicle?object=1"))
	b.do("give a monster a long name", chromedp.Evaluate[chromedp.Void](`document.querySelector(".gallery .bold").textContent = "Достопримечательность"`))
	b.wantWholeWords("a long name in the bestiary")
}
