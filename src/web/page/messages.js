// The types of what the server sends, as `messages.rs` has them. Only the type checker reads this file.

/**
 * @typedef {{ tone: string, text: string }} Line
 * @typedef {{ pool: { count: number, explodes: boolean } }
 *   | { fudge: { count: number } }
 *   | { sum: { count: number, sides: number } }} Dice
 * @typedef {{ id: number, text: string, occasion: string | null, dice: Dice,
 *   interrupts: [string, string, string][], can_cancel: boolean }} Question
 * @typedef {{ who: number, text: string, is_declined: boolean }} ProposalNote
 * @typedef {{ who: number, name: string, state: Line, gauges: [string, number, number][],
 *   facts: Line[] }} Vitals
 * @typedef {{ name: string, value: string, key: string | null }} Pool
 * @typedef {{ field: string, label: string, options: [unknown, string][] }} Choice
 * @typedef {{ kind: string, label: string, choices: Choice[] }} Offer
 * @typedef {{ title: string, items: [string, string][] }} Section
 * @typedef {{ name: string, state: Line, score: number | null, mark: string, is_a_player: boolean }} Row
 * @typedef {{ summary: Line[], details: Line[] }} LogEntry
 * @typedef {{ who: number, name: string, label: string, at: [number, number], is_a_player: boolean,
 *   has_fallen: boolean }} Piece
 *
 * @typedef {object} Page
 * @property {string} title
 * @property {string} situation
 * @property {Line | null} turn
 * @property {number} number
 * @property {Question[]} questions
 * @property {ProposalNote[]} proposals
 * @property {Vitals[]} characters
 * @property {Pool[][]} rolls
 * @property {Offer[][]} offers
 * @property {Section[][]} sheets
 * @property {Row[]} order
 * @property {{ keep: number, add: LogEntry[] }} log How it last changed.
 * @property {{ rows: string[] } | null} ground
 * @property {Piece[]} pieces
 *
 * @typedef {(act: object) => Promise<void>} Ask Sends an `Act`, and shows any refusal.
 */

export {};
