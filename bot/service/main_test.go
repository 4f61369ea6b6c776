package service_test

import (
	"flag"
	"testing"
)

// These tests mostly wait, for Telegram's limits and for leases, so the number
// of cores is the wrong measure of how many to run at once. Six bots and their
// tests also fit in PostgreSQL's default of 100 connections.
func TestMain(m *testing.M) {
	if err := flag.Set("test.parallel", "6"); err != nil { // The command line is read later, and wins.
		panic(err)
	}
	m.Run()
}
