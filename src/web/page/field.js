// The field, as hexes. A tap on it begins a proposal.

import { byId } from "./elements.js";
import { propose } from "./sheet.js";

/** @import { Ask, Page, Piece } from "./messages.js" */

/** From one hex's centre to the next in its row, and to the next row, in pixels. */
const ACROSS = 32;
const DOWN = 28;
const OUTLINE = "m0-18 15.5 9v18l-15.5 9-15.5-9v-18z";
/** The class of each kind of ground, by its letter. */
const GROUNDS = { ".": "open", "~": "rough", "#": "wall" };

/**
 * Even rows sit half a hex to the right.
 * @param {number} row
 * @returns {number}
 */
function indent(row) {
  return row % 2 ? 0 : 0.5;
}

/**
 * @param {[number, number]} hex
 * @returns {{ x: number, y: number }}
 */
function centre([column, row]) {
  return { x: (column + indent(row)) * ACROSS, y: (row + 0.25) * DOWN };
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 * @returns {SVGElement}
 */
function shape(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}

/**
 * One path for each kind of ground, since a field may have 40,000 hexes. Then the numbers along two edges.
 * @param {string[]} rows
 * @returns {SVGElement[]}
 */
function ground(rows) {
  const paths = Object.entries(GROUNDS).map(([letter, name]) => {
    const hexes = rows.flatMap((letters, row) =>
      [...letters].flatMap((own, column) => (own === letter ? [centre([column + 1, row + 1])] : [])),
    );
    return shape("path", { class: name, d: hexes.map(({ x, y }) => `M${x} ${y}${OUTLINE}`).join("") });
  });
  const columns = [...rows[0]].map((_, index) => shape("text", { x: (index + 1) * ACROSS, y: 8 }, `${index + 1}`));
  const numbers = rows.map((_, index) => shape("text", { x: 8, y: centre([0, index + 1]).y }, `${index + 1}`));
  return [...paths, shape("g", { class: "edge" }, ...columns, ...numbers)];
}

/**
 * @param {Piece} piece
 * @param {Page} page
 * @returns {SVGElement}
 */
function token(piece, page) {
  const { x, y } = centre(piece.at);
  const isOwn = page.characters.some(({ who }) => who === piece.who);
  const kind = [piece.is_a_player ? "player" : "other", isOwn ? "own" : "", piece.has_fallen ? "fallen" : ""];
  const parts = [shape("circle", { cx: x, cy: y, r: 13 }), shape("text", { x, y }, piece.label)];
  return shape("g", { class: kind.join(" ") }, shape("title", {}, piece.name), ...parts);
}

/**
 * For whichever of the seat's characters has the turn, or else the first.
 * @param {[number, number]} hex
 * @param {Page} page
 * @param {Ask} ask
 * @returns {void}
 */
function tap([column, row], page, ask) {
  const active = page.order.find(({ mark }) => mark === "▶");
  const index = Math.max(0, page.characters.findIndex(({ name }) => name === active?.name));
  const foe = page.pieces.find(
    ({ at, is_a_player, has_fallen }) => at[0] === column && at[1] === row && !is_a_player && !has_fallen,
  );
  const offer = page.offers[index]?.find(({ kind }) => kind === (foe ? "attack" : "move"));
  if (offer) propose(page.characters[index].who, offer, { column, row, target: foe?.who }, ask);
}

/**
 * @param {Page} page
 * @param {Ask} ask
 * @returns {void}
 */
export function showField(page, ask) {
  const rows = page.ground?.rows;
  if (!rows) return byId("map").replaceChildren();
  const [width, height] = [(rows[0].length + 1.1) * ACROSS, (rows.length + 1) * DOWN];
  const tokens = page.pieces.map((piece) => token(piece, page));
  const map = shape("svg", { width, height, viewBox: `0 0 ${width} ${height}`, role: "img" }, ...ground(rows), ...tokens);
  map.addEventListener("click", (event) => {
    const box = map.getBoundingClientRect();
    const scale = width / box.width;
    const row = Math.round(((event.clientY - box.top) * scale) / DOWN - 0.25);
    const column = Math.round(((event.clientX - box.left) * scale) / ACROSS - indent(row));
    if (rows[row - 1]?.[column - 1]) tap([column, row], page, ask);
  });
  byId("map").replaceChildren(map);
}
