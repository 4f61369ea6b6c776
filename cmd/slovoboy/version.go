package main

import (
	"context"
	"fmt"
	"runtime"
	"runtime/debug"

	"slovoboy/cmd/internal/cli"
)

// version is set by the release build, with -ldflags "-X main.version=…".
var version string

func runVersion(_ context.Context, con *console, args []string) error {
	if _, err := cli.Parse(con.flags("version", "", "Names this build.", "slovoboy version"), args, 0, 0); err != nil {
		return err
	}
	_, err := fmt.Fprintf(con.out, "slovoboy %s %s/%s %s\n", buildName(), runtime.GOOS, runtime.GOARCH, runtime.Version())
	return err
}

func buildName() string {
	if info, ok := debug.ReadBuildInfo(); ok && version == "" {
		return info.Main.Version // From the tag or the commit, or "(devel)".
	}
	return version
}
