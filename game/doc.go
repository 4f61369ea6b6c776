// Package game holds the rules: the catalogue, heroes, items, the shop, fights
// and duels. Live play and the balance laboratory both run on it.
//
// It does no I/O, reads no clock, has no global randomness and writes no
// sentences: time and dice come in as arguments, and what happened goes out as
// values, events and typed refusals.
//
// # The main call
//
// A [Scene] is one [Chat] at one moment, with the content and the dice. A message is:
//
//	scene.Advance(date)                         // Days turn, and votes close.
//	turn := scene.Strike(hero, message)         // The hit, the answer and the pay.
//	scene.Owner(hero, inventory).Finish(turn)   // The loot, if there is any.
//	post := scene.NextPost()                    // What the bot may now say unasked.
//
// An [Owner] is a scene with one hero's inventory open. What a player does with a
// button is a method of it, which package game/action wraps for its callers.
//
// # The way through the files
//
// Read strike.go first: it calls nearly all the rest.
//
//	Content   catalogue, settings, vocabulary, enemy, skill, status, monster_type, pack, past
//	State     chat, hero, inventory, item, ids, time
//	A hit     strike, stamina, bout, arena, hit, fighter, perks, cast, event, forecast
//	Its pay   earnings, pay, ledger, stars, title, calling, worth
//	A fight   monster, party, tally, stalemate, ending, spawn, journey
//	A boss    week, boss, resolve, might, quirk, blow, slayer, chest
//	Items     roll, pool, assemble, lean, bonus, unique, loot, forge
//	Gear      gear, appraise, bag, shop, sharpen, reforge
//	Duels     challenge, duel, quick_duel
//	History   daily, history, camp, road, season, company
//	Rivals    mark, league, wanderer, likeness, shade, shade_visit
//	Posts     noise, news, occasion
//	Stories   script, asides, tales, newspaper, epilogue
//	Upkeep    follow, merge, forget, rewind, rebuild
//
// A rule that needs nothing of a hero or a chat has a small package below this
// one: lang, formula, perk, talk, danger, ballot, camp, road, award, story, league, chronicle and audience.
package game
