package main

import "testing"

func TestAShadeTravelsInABrowser(t *testing.T) {
	t.Parallel()
	const app = `document.querySelector("#miniapp iframe")?.contentDocument`
	inApp := func(selector string) step {
		return until(`((e) => (e?.click(), Boolean(e)))(`+app+`?.querySelector(%q))`, selector)
	}
	b := openPlayground(t, "en", "Open the game")
	b.do("learn of it in the menu", shows("#side", "/shade"))
	b.do("jump a week", activate(`[data-jump="7"]`), shows("#toast", "Chat time is now"))
	b.write("/shade")
	b.do("see the shade", shows(fromBot, "the shade of the"))
	b.do("find it in the app", activate("#feed [data-start]"), inApp("[data-tab=camp]"), inApp("[data-go=shade]"),
		until(app+`.querySelector(".lair img")?.naturalWidth > 0`))
	b.do("send it", until(`(`+app+`?.querySelector("main button")?.click(), document.querySelector("#picker[open]") !== null)`),
		activate("#picker [value=second]"), shows(fromBot, "You have a visitor"), shows(fromBot, "· the shade of the"))
	b.do("meet it in the app", activate("#feed [data-start]"), until(app+`?.querySelector('.foe img[src^="art/shade"]')`))
}
