// Package playtest holds the shipped content to the targets of play that
// docs/targets.md lists, by simulation on the real rules. It consists of seeded
// tests, which print their figures with -v, and must export nothing.
package playtest
