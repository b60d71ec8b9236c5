// A player's own characters: how they are, what they can propose and roll, and their sheets.

import { button, byId, element, paragraph, words } from "./elements.js";

/** @import { Ask, Offer, Page, Pool, ProposalNote, Section, Vitals } from "./messages.js" */

/** A longer gauge is given in numbers alone. */
const MOST_BOXES = 24;

/**
 * The titles of the sections that the player has opened.
 * @type {Set<string>}
 */
const opened = new Set();

/**
 * Asks for an offer's choices, and proposes it.
 * @param {number} who
 * @param {Offer} offer
 * @param {Record<string, unknown>} chosen What is chosen at first, by field.
 * @param {Ask} ask
 * @returns {void}
 */
export function propose(who, offer, chosen, ask) {
  const dialog = /** @type {HTMLDialogElement} */ (byId("proposing"));
  const selects = offer.choices.map(({ field, options }) => {
    const select = element("select", "", ...options.map(([, label]) => element("option", "", label)));
    select.selectedIndex = Math.max(0, options.findIndex(([value]) => value === chosen[field]));
    return select;
  });
  const form = element(
    "form",
    "",
    element("h2", "", offer.label),
    ...offer.choices.map(({ label }, index) => element("label", "choice", element("span", "", label), selects[index])),
    element("div", "pair", button("", () => dialog.close(), words.cancel), element("button", "main", words.send)),
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    dialog.close();
    const fields = offer.choices.map(({ field, options }, index) => [field, options[selects[index].selectedIndex][0]]);
    ask({ propose: { who, what: { kind: offer.kind, ...Object.fromEntries(fields) } } });
  });
  dialog.replaceChildren(form);
  dialog.showModal();
}

/**
 * @param {[string, number, number]} gauge
 * @returns {HTMLElement[]}
 */
function gaugeCells([label, filled, size]) {
  const length = size <= MOST_BOXES ? size : 0;
  const boxes = Array.from({ length }, (_, index) => element("i", index < filled ? "filled" : ""));
  return [element("span", "", label), element("span", "boxes", ...boxes), element("span", "detail", `${filled}/${size}`)];
}

/**
 * @param {Vitals} character
 * @returns {HTMLElement}
 */
function card({ name, state, gauges, facts }) {
  return element(
    "article",
    "card",
    element("header", "", element("h2", "", name), paragraph(state)),
    element("div", "gauges", ...gauges.flatMap(gaugeCells)),
    element("div", "facts", ...facts.map(paragraph)),
  );
}

/**
 * @param {ProposalNote} note
 * @param {Ask} ask
 * @returns {HTMLElement}
 */
function proposal({ who, text, is_declined }, ask) {
  const state = element("p", is_declined ? "bad" : "note", is_declined ? words.declined : words.proposed);
  const drop = button("quiet", () => ask({ withdraw: { who } }), is_declined ? words.dismiss : words.withdraw);
  return element("div", "card proposal", element("div", "", state, element("p", "", text)), drop);
}

/**
 * @param {number} who
 * @param {Pool} pool
 * @param {Ask} ask
 * @returns {HTMLElement}
 */
function poolTile(who, { name, value, key }, ask) {
  const texts = [element("span", "", name), element("b", "", value)];
  return key ? button("tile", () => ask({ roll: { who, key } }), ...texts) : element("div", "tile", ...texts);
}

/**
 * @param {Section} section
 * @returns {HTMLElement}
 */
function folded({ title, items }) {
  const rows = items.map(([name, value]) => element("p", "item", element("span", "", name), element("b", "", value)));
  const details = element("details", "card", element("summary", "", title), ...rows);
  details.open = opened.has(title);
  details.addEventListener("toggle", () => (details.open ? opened.add(title) : opened.delete(title)));
  return details;
}

/**
 * @param {Page} page
 * @param {Ask} ask
 * @returns {void}
 */
export function showCharacters(page, ask) {
  const parts = page.characters.flatMap((character, index) => {
    const { who } = character;
    const offers = page.offers[index].map((offer) => button("", () => propose(who, offer, {}, ask), offer.label));
    return [
      card(character),
      ...page.proposals.filter((note) => note.who === who).map((note) => proposal(note, ask)),
      ...(offers.length ? [element("h3", "", words.propose), element("div", "offers", ...offers)] : []),
      element("h3", "", words.rolls),
      element("div", "tiles", ...page.rolls[index].map((pool) => poolTile(who, pool, ask))),
      ...page.sheets[index].map(folded),
    ];
  });
  byId("characters").replaceChildren(...parts);
}
