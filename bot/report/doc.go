// Package report turns the results of the balance laboratory and of real play into
// messages and charts for the chat. It only presents: it plays no fight, reads no
// database and sends nothing.
//
//	text := report.In(lang.Russian).Nightly(nightly)
package report
