package jobs

import (
	"context"
	"fmt"
	"strings"

	"slovoboy/bot/chat"
	"slovoboy/bot/command"
	"slovoboy/bot/report"
	"slovoboy/bot/screen"
	"slovoboy/content"
	"slovoboy/content/publish"
	"slovoboy/content/translation"
	"slovoboy/locales"
	"slovoboy/locales/rich"
)

// previewLines is how many lines of changes fit one message beside the balance.
const previewLines = 7

// way is one button that publishes a file.
type way struct {
	detail int64
	plan   publish.Plan
}

// waysToPublish returns what to tell the sender first, and the buttons to offer. The first
// way makes every change that the second does.
func waysToPublish(view screen.View, arrival publish.Arrival) (posts []chat.Post, ways []way) {
	asSent := arrival.Plan()
	adding, mayAdd := arrival.Adding(asSent)
	switch {
	case len(asSent.Refused) > 0 && !mayAdd:
		return listed(view, "content.refused", "problems.txt", asSent.Refused), nil
	case len(asSent.Refused) > 0:
		posts, ways = listed(view, "content.only_adds", "problems.txt", asSent.Refused), []way{{publishAdding, adding}}
	case arrival.Add:
		ways = []way{{publishAdding, asSent}}
	case mayAdd:
		ways = []way{{publishAsSent, asSent}, {publishAdding, adding}}
	default:
		ways = []way{{publishAsSent, asSent}}
	}
	if warnings := ways[0].plan.Warnings; len(warnings) > 0 {
		posts = append(posts, listed(view, "content.warnings", "warnings.txt", warnings)...)
	}
	if len(differenceLines(arrival, ways[0].plan)) == 0 {
		return append(posts, view.Notice("content.unchanged")), nil
	}
	return posts, ways
}

// differenceLines spells out all that publishing would change, unpublished edits of the tables too.
func differenceLines(arrival publish.Arrival, plan publish.Plan) (lines []string) {
	signs := map[content.DifferenceKind]string{content.Added: "+", content.Removed: "−", content.Changed: "~"}
	for _, d := range content.Differences(content.State{Tables: arrival.Playing, Notes: plan.Before.Notes}, plan.Next) {
		lines = append(lines, strings.TrimSpace(fmt.Sprintf("%s %s %s %s", d.Table, signs[d.Kind], d.Text, d.Cells)))
	}
	return lines
}

// uploadQuestion shows the changes and the balance above the buttons. Changes that the
// message cannot hold whole come before it, as a file.
func (w *Worker) uploadQuestion(ctx context.Context, payload command.JobPayload, arrival publish.Arrival, ways []way) (posts []chat.Post, err error) {
	view, next := screen.Speaking(payload.Spoken), ways[0].plan.Next.Tables
	lines, changes := differenceLines(arrival, ways[0].plan), content.Compare(arrival.Playing, next)
	var remarks, cautions []rich.Text
	if len(lines) > previewLines || !screen.FitsDetails(lines) {
		posts, remarks = []chat.Post{asFile(view, "changes.txt", lines)}, []rich.Text{view.Say("content.see_file")}
		if len(changes) > 0 {
			lines = changeLines(changes)
		}
		if len(lines) > previewLines {
			lines = append(lines[:previewLines-1], strings.Join(lines[previewLines-1:], "; "))
		}
	}
	if edit := arrival.Language; edit != nil && edit.File != nil {
		remarks = append(remarks, progressLine(view, edit.Code, ways[0].plan.Progress))
	}
	if len(content.Compare(arrival.Playing.InFiles(), next.InFiles())) > 0 { // No language moves the balance.
		shift, err := w.shift(ctx, report.In(payload.Spoken), arrival.Playing, next)
		if err != nil {
			return nil, err
		}
		remarks = append(remarks, shift)
	}
	if ways[0].plan.Overwrites {
		cautions = append(cautions, view.Say("content.no_version"))
	}
	if len(ways) > 1 {
		cautions = append(cautions, view.Say("content.shrinks"))
	}
	question := rich.Join("\n", view.Say("content.changes", locales.Rich("Details", view.Details(lines))), rich.Join("\n", remarks...))
	post := chat.NewPost(rich.Join("\n\n", question, rich.Join("\n\n", cautions...)))
	labels := map[int64]string{publishAsSent: "content.publish", publishAdding: "content.add", dropUpload: "content.drop"}
	for _, way := range append(ways, way{detail: dropUpload}) {
		press := chat.ButtonData{Verb: chat.Publish, OnlyFor: payload.User, Object: payload.Update, Detail: way.detail}
		post.Keyboard = append(post.Keyboard, []chat.Button{{Label: view.Plain(labels[way.detail]), Data: press.Data()}})
	}
	return append(posts, post), nil
}

// progressLine says how much of a language is translated.
func progressLine(view screen.View, code string, p translation.Progress) rich.Text {
	return view.Say("translation.progress", locales.Text("Code", code), locales.Number("Percent", p.Percent()),
		locales.Number("Now", p.Done), locales.Number("Full", p.Total), locales.Number("Outdated", len(p.Outdated)))
}

// listed shows lines under a sentence, and before it as a file if the message cuts any.
func listed(view screen.View, key, fileName string, lines []string) (posts []chat.Post) {
	if !screen.FitsDetails(lines) {
		posts = append(posts, asFile(view, fileName, lines))
	}
	return append(posts, view.Notice(key, locales.Count(len(lines)), locales.Rich("Details", view.Details(lines))))
}

func asFile(view screen.View, name string, lines []string) chat.Post {
	post := view.Notice("content.in_full")
	// Without the byte order mark, phones show Russian text as rubbish.
	post.Document = &chat.File{Name: name, Data: []byte("\ufeff" + strings.Join(lines, "\n") + "\n")}
	return post
}
