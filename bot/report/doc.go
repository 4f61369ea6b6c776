// Package report turns the results of the balance laboratory into text, JSON
// and charts, for the command line and for the chat. It only presents: it plays
// no fight, reads no database and sends nothing.
package report
