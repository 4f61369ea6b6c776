// The JSON that the server sends. Packages screen and app have the same types, with their meaning.
// A list that is empty may come as null.

/**
 * @template T
 * @typedef {T[] | null} List
 */

/**
 * @typedef {{plain?: string, style?: string, inner?: Span[]}} Span
 * @typedef {{key: string, label: string, amount: string, fraction: number}} Bar
 * @typedef {{label: string, go?: string, url?: string, call?: string, body?: string, question?: string,
 *   chosen?: boolean, locked?: boolean, dear?: boolean, main?: boolean}} Button
 * @typedef {{layout?: string, lead?: Span[], lines?: Span[][], trail?: Span[], picture?: string, rarity?: string,
 *   own?: boolean, bar?: Bar, buttons?: Button[], tap?: Button, rows?: Row[], fold?: string}} Row
 * @typedef {{layout?: string, title?: string, folds?: boolean, open?: boolean, chosen?: boolean, rows: List<Row>}} Card
 */

/**
 * @typedef {"text" | "link" | "sticker" | "photo" | "audio" | "skill"} Kind
 * @typedef {{number: number, name: string, kind: Kind, damage: number, crit: boolean, own: boolean}} Hit
 * @typedef {{monster: number, won: boolean, verdict: string, hits: List<Hit>, cards: Card[]}} Ended
 * @typedef {{scenery: string, place: string, monster: number, picture: string, rank: string, hits: List<Hit>,
 *   blow?: number, ended?: Ended}} Stage
 */

/**
 * @typedef {{chat: number, language: string, company: string, name: string, level: number, gold: number}} Header
 * @typedef {Header & {cards: Card[], stage?: Stage, digest?: string,
 *   tabs: {route: string, icon: string, label: string}[], tab: string, back?: string}} Screen
 * @typedef {{language: string, heroes: List<Header & {picture: string, private: boolean}>}} Heroes
 */

export {};
