package service_test

import (
	"flag"
	"testing"
)

// These tests mostly wait, for Telegram's limits and for leases, so the number
// of cores is the wrong measure of how many to run at once. Many more would
// starve each other under the race detector.
func TestMain(m *testing.M) {
	if err := flag.Set("test.parallel", "4"); err != nil { // The command line is read later, and wins.
		panic(err)
	}
	m.Run()
}
