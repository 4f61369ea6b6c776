package main

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

// The visitor and a friend, by their keys in the playground.
const visitor, friend = "dobrynya", "vasilisa"

// sight is what the Mini App's fight has shown at one moment.
type sight struct {
	Monster, Verdict, Sparks string
	Health                   float64
	Hits                     []string
}

// watchFight records every sight, as some pass by themselves, and lets the test write in the chat from the app's page.
func (b tab) watchFight() {
	b.Helper()
	b.do("watch the fight", chromedp.Evaluate[chromedp.Void](`{
		const one = (selector) => document.querySelector(selector);
		window.sights = [];
		new MutationObserver(() => sights.push({
			monster: one(".foe").dataset.key, verdict: one(".verdict")?.textContent, sparks: one(".sparks").textContent,
			health: one(".arena progress")?.value, hits: [...document.querySelectorAll(".hit")].map((hit) => hit.dataset.key),
		})).observe(one("#app"), {subtree: true, childList: true, attributes: true, characterData: true});

		const post = (path, as, body) => fetch(path + "?chat=group&lang=ru&as=" + as,
			{method: "POST", headers: {"Content-Type": "application/json"}, body: JSON.stringify(body)}).then((got) => got.json());
		let said = 0;
		// It returns the fight as the server has it after the message.
		window.say = async (as, text = "слово " + said++) => {
			await post("/skip", as, {minutes: 1});
			await post("/say", as, {kind: "text", text});
			const {data, chat} = await post("/launch", as, {});
			return (await (await fetch("api/fight?chat=" + chat, {headers: {Authorization: "tma " + data}})).json()).stage;
		};
	}`))
}

// talkUntil has people write in turn until a condition on the stage holds.
func (b tab) talkUntil(condition string, people ...string) {
	b.Helper()
	list, _ := json.Marshal(people)
	b.do("talk until "+condition, chromedp.Evaluate[chromedp.Void](fmt.Sprintf(`window.talked = false; void (async (people) => {
		for (let i = 0; i < 400 && !talked; i++) {
			const stage = await say(people[i %% people.length]);
			talked = Boolean(%s);
		}
	})(%s)`, condition, list)), until("talked"))
}

func TestTheFightInABrowser(t *testing.T) {
	t.Parallel()
	b := openPlayground(t, "ru", "Открыть игру")
	b.write("привет")
	b.do("jump a week", activate(`[data-jump="7"]`), shows("#toast", "Теперь в чате"))
	b.openApp()
	b.watchFight()

	b.talkUntil("stage.blow", friend)
	b.do("see a friend's wind-up", shows(".windup", "Василиса"))
	b.wantAboveTheFold(".windup [data-call=parry]")
	b.do("parry", activate("[data-call=parry]"), shows(".arena", "отбивает удар"))
	b.talkUntil("stage.blow", visitor)
	b.do("see a wind-up at oneself", shows(".windup", "Замах на вас"))
	b.wantAboveTheFold(".windup")

	b.wantTheEndOnItsMonster("")
	b.wantTheEndOnItsMonster("Победа")

	b.do("repeat oneself", chromedp.Evaluate[chromedp.Void](`void say("dobrynya", "эхо").then(() => say("dobrynya", "эхо"))`), shows(".missed", "Это повтор"))
	b.wantAboveTheFold(".missed")
	b.talkUntil("!stage.last.missed", visitor)
	b.do("use a skill", until(`!document.querySelector(".missed")`), activate(".skill [data-call=cast]"),
		until(`(window.told = document.querySelector("#toast").textContent).includes("💢")`), shows(".hit", "✨"))
	if toast, hit := ask[string](b, "told"), ask[string](b, `document.querySelector(".hit b").textContent`); !strings.Contains(toast, hit) {
		t.Errorf("the skill's toast is %q, and its hit %q", toast, hit)
	}
}

func (b tab) wantAboveTheFold(selector string) {
	b.Helper()
	for _, size := range [][2]int64{{390, 844}, {320, 568}} {
		b.do("take a phone", chromedp.EmulateViewport(size[0], size[1]), until("innerHeight === %d", size[1]))
		if below := ask[float64](b, fmt.Sprintf(`scrollTo(0, 0);
			document.querySelector(%q).getBoundingClientRect().bottom - document.querySelector(".tabs").getBoundingClientRect().top`, selector)); below > 0 {
			b.Errorf("at %v %s ends %v px below the fold", size, selector, below)
		}
	}
	b.wantAccessible(selector)
}

// wantTheEndOnItsMonster plays the fight to its end, and waits for the next monster.
func (b tab) wantTheEndOnItsMonster(verdict string) {
	b.Helper()
	monster := ask[string](b, `sights.length = 0; document.querySelector(".foe").dataset.key`)
	b.talkUntil("stage.monster > "+monster, visitor, friend)
	b.do("meet the next monster", until(`document.querySelector(".foe").dataset.key > %s`, monster))
	sights := ask[[]sight](b, "sights")
	i := slices.IndexFunc(sights, func(s sight) bool { return s.Verdict != "" })
	if i < 0 {
		b.Fatalf("the fight ended unseen: %+v", sights)
	}
	won := strings.Contains(sights[i].Verdict, "Победа")
	if end := sights[i]; end.Monster != monster || !strings.Contains(end.Verdict, verdict) || won != (end.Health == 0) || end.Sparks == "" {
		b.Errorf("monster %s ended as %+v", monster, end)
	}
	if next := sights[len(sights)-1]; next.Verdict != "" || next.Sparks != "" || len(next.Hits) > 0 || next.Health != 1 {
		b.Errorf("the next monster came as %+v", next)
	}
}
