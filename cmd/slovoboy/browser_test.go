package main

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"regexp"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
)

// browser returns the context of a new Chromium with a phone's screen.
func browser(t *testing.T) context.Context {
	t.Helper()
	path, err := exec.LookPath("chromium")
	if err != nil {
		if os.Getenv("SLOVOBOY_NO_SKIP") == "1" {
			t.Fatal(err)
		}
		t.Skip("skipped: this test needs chromium on PATH (apt install chromium)")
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
		code <- run(t.Context(), con, []string{"play", "-addr", "127.0.0.1:0"})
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

func TestPlaygroundInABrowser(t *testing.T) {
	t.Parallel()
	ctx := browser(t)
	address := startPlay(t)
	do := func(what string, steps ...chromedp.Action[chromedp.Void]) {
		t.Helper()
		if err := chromedp.Do(ctx, steps...); err != nil {
			feed, _ := chromedp.Run(ctx, chromedp.Evaluate[string](`document.body.innerText`))
			t.Fatalf("%s: %v; the page says:\n%s", what, err, feed)
		}
	}
	// shows waits until an element that matches holds the text.
	shows := func(selector, text string) chromedp.Action[chromedp.Void] {
		return chromedp.Poll[chromedp.Void](
			fmt.Sprintf(`[...document.querySelectorAll(%q)].some((e) => e.textContent.includes(%q))`, selector, text),
			chromedp.WithPollingMutation(), chromedp.WithPollingTimeout(time.Minute))
	}
	write := func(text string) {
		t.Helper()
		do("write "+text, chromedp.SendKeys(chromedp.CSS("#text"), text), chromedp.Click(chromedp.CSS("#send")), shows("[data-mine]", text))
	}
	const fromBot = `.message[data-from="bot"]`

	do("open the page", chromedp.Navigate(address+"?lang=ru"), shows(fromBot, "❤️"),
		chromedp.Click(chromedp.CSS("#pause")), chromedp.WaitReady(chromedp.CSS(`#pause[aria-pressed="false"]`)))

	write("<b>bold</b>")
	write("/why")
	do("hit", shows(fromBot, "разбор удара"))

	for i := range 20 {
		write(fmt.Sprintf("attack number %d!", i))
	}
	do("win", shows(fromBot, "победа за"))

	write("/shop")
	const buy = `[data-press^="buy:"]`
	do("buy", shows(buy, "💰"),
		chromedp.Evaluate[chromedp.Void](fmt.Sprintf(`[...document.querySelectorAll(%q)].find((e) => e.textContent.includes("💰")).click()`, buy)),
		shows("#toast", "Куплено"))
}
