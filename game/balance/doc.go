// Package balance is the laboratory: it plays reference heroes against monsters
// on the rules of package game, measures the fights, tunes monsters into a band
// and checks that gear stays fair.
//
// Every fight is seeded by its monster, level and number, so a result depends
// neither on the count of cores nor on what else was run. The package returns
// data: it does no I/O, writes no sentences and has no combat rule of its own.
package balance
