package main

import (
	"bufio"
	"context"
	"flag"
	"fmt"
	"io"
	"os"
	"os/exec"
	"regexp"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

var browserSeed = flag.String("seed", "1", "the `number` of the game that the browser tests play")

// browser returns the context of a new Chromium with a phone's screen.
func browser(t *testing.T) context.Context {
	t.Helper()
	path, err := exec.LookPath("chromium")
	if err != nil {
		skipWithout(t, "chromium on PATH (apt install chromium)")
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(path), chromedp.DisableGPU,
		chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true),
		chromedp.WindowSize(390, 844), chromedp.WSURLReadTimeout(time.Minute))
	if os.Geteuid() == 0 { // Chromium's sandbox does not work for root.
		options = append(options, chromedp.NoSandbox)
	}
	ctx, cancel := context.WithTimeout(context.Background(), 3*time.Minute)
	t.Cleanup(cancel)
	ctx, cancel = chromedp.NewExecAllocator(ctx, options...)
	t.Cleanup(cancel)
	ctx, cancel = chromedp.NewContext(ctx)
	t.Cleanup(cancel)
	return ctx
}

// startPlay runs `slovoboy play` until the test ends, and returns its address.
func startPlay(t *testing.T) string {
	t.Helper()
	printed, out := io.Pipe()
	code := make(chan int, 1)
	go func() {
		defer out.Close()
		con := &console{out: out, err: t.Output(), getenv: func(string) string { return "" }}
		code <- run(t.Context(), con, []string{"play", "-addr", "127.0.0.1:0", "-seed", *browserSeed})
	}()
	t.Cleanup(func() {
		if got := <-code; got != 0 {
			t.Errorf("play exited with %d", got)
		}
	})
	line, err := bufio.NewReader(printed).ReadString('\n')
	address := regexp.MustCompile(`http://\S+`).FindString(line)
	if address == "" {
		t.Fatalf("play printed no address: %q, %v", line, err)
	}
	return address
}

// skipWithout skips a test for want of a tool, or fails it where nothing may be skipped.
func skipWithout(t *testing.T, tool string) {
	t.Helper()
	if os.Getenv("SLOVOBOY_NO_SKIP") == "1" {
		t.Fatal("this test needs " + tool)
	}
	t.Skip("skipped: this test needs " + tool)
}

type step = chromedp.Action[chromedp.Void]

// tab is a browser's tab on a playground of its own.
type tab struct {
	*testing.T
	ctx context.Context
}

const fromBot = `.message[data-from="bot"]`

// openPlayground opens a new playground in a language, and waits for the card.
func openPlayground(t *testing.T, language, onCard string) tab {
	t.Helper()
	b := tab{t, browser(t)}
	b.do("open the page", chromedp.Navigate(startPlay(t)+"?lang="+language), shows("#feed [data-start]", onCard))
	return b
}

func (b tab) do(what string, steps ...step) {
	b.Helper()
	if err := chromedp.Do(b.ctx, steps...); err != nil {
		text, _ := chromedp.Run(b.ctx, chromedp.Evaluate[string](`document.body.innerText`))
		b.Fatalf("%s: %v; the page says:\n%s", what, err, text)
	}
}

// ask returns the value of an expression.
func ask[T any](b tab, expression string) T {
	b.Helper()
	value, err := chromedp.Run(b.ctx, chromedp.Evaluate[T](expression))
	if err != nil {
		b.Fatalf("%.80s: %v", expression, err)
	}
	return value
}

// until waits for an expression to hold.
func until(format string, args ...any) step {
	return chromedp.Poll[chromedp.Void](fmt.Sprintf(format, args...),
		chromedp.WithPollingInterval(50*time.Millisecond), chromedp.WithPollingTimeout(time.Minute))
}

// shows waits until an element that matches holds the text.
func shows(selector, text string) step {
	return until(`[...document.querySelectorAll(%q)].some((e) => e.textContent.includes(%q))`, selector, text)
}

// activate waits for an element, and clicks it wherever it is.
func activate(selector string) step {
	return until(`(document.querySelector(%[1]q)?.click(), document.querySelector(%[1]q) !== null)`, selector)
}

func (b tab) write(text string) {
	b.Helper()
	b.do("write "+text, chromedp.SendKeys(chromedp.CSS("#text"), text), chromedp.Click(chromedp.CSS("#send")), shows("[data-mine]", text))
}

// wantAccessible fails if axe-core has a serious finding on the page.
func (b tab) wantAccessible(where string) {
	b.Helper()
	if !ask[bool](b, `"axe" in window`) {
		axe, err := os.ReadFile("../../.ci/web/node_modules/axe-core/axe.min.js")
		if err != nil {
			skipWithout(b.T, "axe-core (npm ci --prefix .ci/web)")
		}
		ask[bool](b, string(axe)+";true")
	}
	b.do("check "+where, until(`document.getAnimations().every((a) => a.playState !== "running" || a.effect.getTiming().iterations === Infinity)`),
		chromedp.Evaluate[chromedp.Void](`window.found = null; void axe.run({iframes: false, preload: false}).then((r) => window.found = r.violations)`), until(`window.found`))
	if findings := ask[string](b, `found.filter((v) => ["serious", "critical"].includes(v.impact))
		.map((v) => v.id + ": " + v.nodes.slice(0, 3).map((n) => n.html + n.failureSummary)).join("\n")`); findings != "" {
		b.Errorf("%s: %s", where, findings)
	}
}

func TestPlaygroundInABrowser(t *testing.T) {
	t.Parallel()
	b := openPlayground(t, "en", "Open the game")
	b.do("reach the field in one Tab", chromedp.KeyEvent(kb.Tab), chromedp.KeyEvent(kb.Enter), until(`document.activeElement.id === "text"`))
	b.do("have the menu", shows("#commands", "/shop"))
	b.write("<b>bold</b>")
	b.do("learn what the message did", until(`/\d/.test(document.querySelector("#outcome").textContent)`))
	b.write("/why")
	b.do("have the hit explained", shows(fromBot, "the last hit"))
	b.do("pick a command with keys", chromedp.SendKeys(chromedp.CSS("#text"), "/sho"), until(`!document.querySelector("#commands").hidden`),
		chromedp.KeyEvent(kb.ArrowDown), chromedp.KeyEvent(kb.Enter), shows(`[data-press^="buy:"]`, "💰"))
	b.do("buy", activate(`[data-press^="buy:"]`), shows("#toast", "Bought"))
	b.do("close a sheet", activate("#open-speakers"), until(`!document.querySelector("#speakers").hidden`),
		chromedp.KeyEvent(kb.Escape), until(`document.querySelector("#speakers").hidden`))
	b.do("stay oneself through a reload", activate(`#people button:nth-child(2)`), until(`document.querySelector("#text").placeholder.includes("Vasilisa")`),
		chromedp.Reload(), until(`document.querySelector("#text").placeholder.includes("Vasilisa")`), shows(fromBot, "❤️"))
	b.wantAccessible("the chat")
	b.do("be the operator, in private", activate("#people [data-as=operator]"), activate("[data-chat=private]"),
		activate("body[data-state=ready] #start:not([hidden])"), shows(fromBot, "This is Slovoboy"))
	b.wantAFileBothWays()
	b.wantStatsByTheChatsClock()
	b.wantTheBotInTheSecondGroup()
	b.wantTheFirstGroupAsARival()
	b.block("*", true)
	b.do("write to a playground that has stopped", chromedp.SendKeys(chromedp.CSS("#text"), "hello"), activate("#send"), shows("#toast", "is not answering"))
}

func (b tab) wantAFileBothWays() {
	b.Helper()
	b.write("/content")
	b.do("send the workbook back", shows(fromBot+" .document", ".xlsx"), chromedp.Evaluate[chromedp.Void](`{
		const link = document.querySelector("a.document"), chosen = new DataTransfer();
		void fetch(link.href).then((got) => got.blob()).then((data) => {
			chosen.items.add(new File([data], link.download));
			Object.assign(document.querySelector("#file"), {files: chosen.files}).dispatchEvent(new Event("change"));
		})
	}`), shows("[data-mine] .document", ".xlsx"), shows(fromBot, "The file is the same as what is in play."))
}

func (b tab) wantStatsByTheChatsClock() {
	b.Helper()
	b.do("jump a week", activate(`[data-jump="7"]`), shows("#toast", "Chat time is now"), activate("[data-chat=private]"),
		until(`document.body.dataset.state === "ready"`))
	b.write("/shop")
	b.do("buy", activate(`[data-press^="buy:"]`), shows("#toast", "Bought"))
	b.write("/stats")
	b.do("get the figures", shows(fromBot, "The audience"))
	if said := ask[string](b, `document.querySelector("#feed").textContent`); !regexp.MustCompile(`(?s)shop [1-9].*The monsters.*•`).MatchString(said) {
		b.Errorf("/stats lacks the purchase or the monsters: %s", said)
	}
}

func (b tab) wantTheBotInTheSecondGroup() {
	b.Helper()
	b.do("open the greeting's link", activate(`[data-add*="admin="]`), shows("#picker[open]", "The Tower"))
	b.wantAccessible("the choice of a group")
	b.do("add the bot", activate("#picker [value=second]"), shows("#chat-title", "The Tower"), shows("[data-mine]", "/start@SlovoboyBot new"),
		shows("#feed [data-start]", "Open the game"))
}

func (b tab) wantTheFirstGroupAsARival() {
	b.Helper()
	b.do("jump a week", activate(`[data-jump="7"]`), shows("#toast", "Scroll up"))
	b.write("/league")
	b.do("see four wandering rivals, their sign, and so one real", until(`[...document.querySelectorAll(%q)].some((e) =>
		e.textContent.includes("this week’s boss") && e.textContent.split("🎭").length - 1 === 4 + 1)`, fromBot))
}
