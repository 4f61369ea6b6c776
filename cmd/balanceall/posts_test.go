package main

import (
	"regexp"
	"strconv"
	"strings"
	"testing"
	"unicode/utf8"

	"slovoboy/content"
	"slovoboy/game/lang"
)

// A year's posts are read as they are printed, and searched for the words of the lines.
func TestSixFriendsPostsAreWorthReading(t *testing.T) {
	const days = 365
	out, _ := newShell(t).run(0, "-chat ../../docs/casts/six-friends.csv -posts ru -days "+strconv.Itoa(days))
	heading, placeholder := regexp.MustCompile(`(?m)^=== day (\d+).*\n`), regexp.MustCompile(`\{\w+\}`)
	dates, posts := heading.FindAllStringSubmatch(out, -1), heading.Split(out, -1)[1:]
	posts = posts[:len(posts)-1] // The figures follow the last.
	longest := 0
	for _, post := range posts {
		if strings.Contains(post, "▰") {
			longest = max(longest, utf8.RuneCountInString(strings.TrimSpace(post)))
		}
	}

	told, named := 0, 0
	for _, line := range content.Shipped().Lines {
		wording, last := line.Text.In(lang.Russian), 0
		parts := placeholder.Split(wording, -1)
		if utf8.RuneCountInString(strings.Join(parts, "")) < 15 { // It may stand in other texts.
			continue
		}
		for i, post := range posts {
			if !holdsInOrder(post, parts) {
				continue
			}
			day, _ := strconv.Atoi(dates[i][1])
			if last > 0 && day-last < 30 {
				t.Errorf("%s is told on days %d and %d", line.Key, last, day)
			}
			last = day
		}
		if last > 0 {
			told++
			named += min(1, strings.Count(wording, "{hero}"))
		}
	}
	t.Logf("%.1f posts a day, %d lines, %d with a name; the longest card has %d characters", float64(len(posts))/days, told, named, longest)
	if len(posts) > 3*days || told < 300 || named < told/5 || longest > 500 {
		t.Error("want at most 3 posts a day, 300 lines, a fifth of them with a name, and cards of at most 500 characters")
	}
}

func holdsInOrder(text string, parts []string) (found bool) {
	for _, part := range parts {
		if _, text, found = strings.Cut(text, part); !found {
			break
		}
	}
	return found
}
