// Package game holds the rules: the catalogue, heroes, items, the shop, fights
// and duels. Live play and the balance laboratory both run on it.
//
// It does no I/O, reads no clock, has no global randomness and writes no
// sentences: time and dice come in as arguments, and what happened goes out as
// values, events and typed refusals.
package game
