// The JSON that the server sends. Package view has the same types, with their meaning.
// A list that is empty may come as null.

/**
 * @template T
 * @typedef {T[] | null} List
 */

/**
 * @typedef {{chat: number, language: string, company: string, name: string, level: number, gold: number}} Header
 * @typedef {{now: number, full: number}} Gauge
 * @typedef {{name: string, description: string}} Trait
 * @typedef {{label: string, call: string, body: string, question?: string, chosen?: boolean, locked?: boolean}} Button
 * @typedef {{text: string, choices: Button[]}} Road
 */

/**
 * @typedef {{name: string, type: string, picture: string, greeting: string, weakness: string, quirks: List<Trait>}} Foe
 * @typedef {Foe & {number: number, rank: string, health: number, shield: number, resolve: number, effects: string}} Monster
 * @typedef {Foe & {when: string, advice: string}} Omen
 * @typedef {"text" | "link" | "sticker" | "photo" | "audio"} Kind
 * @typedef {{number: number, name: string, kind: Kind, damage: number, crit: boolean, own: boolean}} Hit
 * @typedef {{health: Gauge, mana: Gauge, shield: Gauge, notes: string[]}} Fighter
 * @typedef {Trait & {cost: string, outcome: string, buttons: Button[]}} Skill
 * @typedef {Header & {digest: string, place: string, scenery: string, monster: Monster | null, omen: Omen | null,
 *   road: Road | null, hits: List<Hit>, lately: string[], lapsed: boolean, fighter: Fighter, skills: List<Skill>}} Fight
 */

/**
 * @typedef {{id: number, name: string, picture: string, rarity: string, about: string, properties: string[], lore: string}} Item
 * @typedef {Item & {change: string, trend: string, hunt: string, notes: string[], replaces: List<Item>}} Valued
 * @typedef {{name: string, item: Item | null}} Slot
 * @typedef {Valued & {place: number, buy: Button}} Offer
 * @typedef {{place: number, item: Item | null, note: string}} Sold
 * @typedef {{offers: Offer[], sold: List<Sold>, shop_notes: string[], restock: Button, omen: Omen | null}} Shop
 * @typedef {Header & {slots: Slot[], spare: List<Valued>, notes: string[], lots: List<Button>}} Bag
 * @typedef {{name: string, choices: {range: string, change: string, hunt: string, take: Button}[]}} Affix
 * @typedef {Header & {item: Valued | null, worn: boolean, buttons: List<Button>, sharpening: string,
 *   sharpen: Button | null, affixes: List<Affix>}} Owned
 */

/**
 * @typedef {Header & Shop & {picture: string, title: string, calling: string, xp: Gauge, combat: string, stats: string[],
 *   slots: Slot[], notes: string[], news: string[], seen: Button, why: {by: string, text: string}[]}} Hero
 * @typedef {Trait & {worth: string, take: Button | null}} Talent
 * @typedef {Trait & {picture: string, perk: string, own: boolean, steps: List<{name: string, talents: Talent[]}>,
 *   take: Button | null}} Calling
 * @typedef {Header & {note: string, callings: List<Calling>, titles: List<Button>, unearned: List<string>}} Path
 * @typedef {{language: string, heroes: List<Header & {picture: string, private: boolean}>}} Heroes
 */

/**
 * @typedef {{name: string, picture: string, done: number, note: string, give: Button | null}} Works
 * @typedef {Trait & {level: number, picture: string, vote: Button | null}} Building
 * @typedef {Header & {picture: string, notes: string[], works: Works | null, buildings: List<Building>,
 *   preys: List<Button>, road: Road | null}} Camp
 * @typedef {Header & {totals: string, deeds: List<{date: string, text: string, picture: string}>, page: number, more: boolean}} Chronicle
 * @typedef {Header & {count: string, met: List<Foe & {won: number, lost: number}>}} Bestiary
 * @typedef {Header & {paragraphs: List<string[]>}} Newspaper
 * @typedef {{place: number, name: string, title: string, picture: string, level: number, xp: number, own: boolean}} Standing
 * @typedef {Header & {lapsed: boolean, standings: List<Standing>}} Top
 */

export {};
