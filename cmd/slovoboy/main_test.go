package main

import (
	"context"
	"os"
	"strings"
	"testing"
	"time"
)

// asProgram, in the environment, makes the test binary run as slovoboy.
const asProgram = "SLOVOBOY_TEST_AS_PROGRAM"

func TestMain(m *testing.M) {
	if os.Getenv(asProgram) != "" {
		main()
	}
	m.Run()
}

// outcome is how a command line ended.
type outcome struct {
	code     int
	out, err string
}

// invoke runs a command line that ends by itself, with just these settings.
func invoke(t *testing.T, settings map[string]string, args ...string) outcome {
	ctx, cancel := context.WithTimeout(t.Context(), 2*time.Minute)
	defer cancel()
	var out, err strings.Builder
	code := run(ctx, &console{out: &out, err: &err, getenv: func(name string) string { return settings[name] }}, args)
	return outcome{code, out.String(), err.String()}
}

func TestEveryCommandExplainsItself(t *testing.T) {
	overview := invoke(t, nil, "-h")
	lines := []string{"content export", "content check", "content import", "content names"}
	for _, sub := range subcommands {
		lines = append(lines, sub.name)
		if overview.code != 0 || !strings.Contains(overview.out, sub.summary) {
			t.Errorf("slovoboy -h leaves out %s: %+v", sub.name, overview)
		}
	}
	for _, line := range lines {
		got := invoke(t, nil, strings.Fields(line+" -h")...)
		usage, example, _ := strings.Cut(got.out, "Example")
		if got.code != 0 || got.err != "" || !strings.Contains(usage, "slovoboy "+line) || !strings.Contains(example, "slovoboy "+line) {
			t.Errorf("%s -h: want its usage and an example on standard output, got %+v", line, got)
		}
	}
}

func TestWrongUsageExitsWithTwoAndOneLine(t *testing.T) {
	cases := map[string]string{"": "name a command", "sevre": "sevre", "backup": "missing", "restore a b": `"b"`, "backup a -dsn b": "flags come first"}
	for _, sub := range subcommands {
		cases[sub.name+" -bogus"] = "bogus"
	}
	for line, want := range cases {
		if got := invoke(t, nil, strings.Fields(line)...); got.code != 2 || !strings.Contains(got.err, want) || strings.Count(got.err, "\n") != 1 {
			t.Errorf("slovoboy %s: want 2 and one line with %q, got %+v", line, want, got)
		}
	}
}
