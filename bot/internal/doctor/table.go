package doctor

import (
	"fmt"
	"runtime"
	"slices"
	"strings"
	"text/tabwriter"
	"time"

	"slovoboy/bot/chat"
)

// Trial is what TryChat found. It holds no token, name or id.
type Trial struct {
	Steps []Step

	chatType    string
	standing    chat.Status
	readsAll    bool
	pinNoteLeft bool
}

// Step is one thing that was tried.
type Step struct {
	Name    string
	Verdict Verdict
	Took    time.Duration
	// Note has Telegram's own words and the cure, or why the step was skipped.
	Note string
}

func stepOf(name string, took time.Duration, err error, ifRefused Verdict, cure string) Step {
	if err == nil {
		return Step{Name: name, Verdict: OK, Took: took}
	}
	step := Step{Name: name, Verdict: ifRefused, Took: took, Note: err.Error()}
	switch {
	case chat.CausedBy(err, chat.Unavailable): // A network's error names hosts.
		step.Verdict, step.Note, cure = Fail, "no usable reply from Telegram", "try again"
	case chat.CausedBy(err, chat.TooFast):
		step.Verdict, cure = Fail, "try again after that"
	case chat.CausedBy(err, chat.Moved):
		cure = "use the supergroup's id, which `slovoboy chats` lists"
	case cure == "":
		cure = "please report this table as a bug"
	}
	step.Note += "; " + cure
	return step
}

// Passed reports whether no step needs mending.
func (t Trial) Passed() bool {
	return !slices.ContainsFunc(t.Steps, func(s Step) bool { return s.Verdict == Fail })
}

// Table returns the trial as Markdown that also reads well in a terminal.
func (t Trial) Table(version string) string {
	var text strings.Builder
	fmt.Fprintf(&text, "%s, %s/%s", version, runtime.GOOS, runtime.GOARCH)
	if t.chatType != "" {
		fmt.Fprintf(&text, "; chat: %s; privacy mode: %s", t.chatType, map[bool]string{true: "off", false: "on"}[t.readsAll])
	}
	if t.standing != "" {
		fmt.Fprintf(&text, "; bot: %s", t.standing)
	}
	table := tabwriter.NewWriter(&text, 0, 0, 1, ' ', 0)
	fmt.Fprint(table, "\n\n| Step\t| Result\t| ms\t| Note |\n| ---\t| ---\t| ---\t| --- |\n")
	for _, s := range t.Steps {
		took := ""
		if s.Took > 0 {
			took = fmt.Sprint(s.Took.Milliseconds())
		}
		fmt.Fprintf(table, "| %s\t| %s\t| %s\t| %s |\n", s.Name, s.Verdict, took, strings.ReplaceAll(s.Note, "|", "/"))
	}
	_ = table.Flush() // A builder takes any write.
	if t.pinNoteLeft {
		text.WriteString("\nTelegram's own note of the pin may be left in the chat.\n")
	}
	return text.String()
}
