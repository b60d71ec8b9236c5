// A player's seat: it keeps the page that the server sends, and redraws the parts that change.

import { Refusal, follow, post, remember } from "./connection.js";
import { announce, button, byId, element, paragraph, words } from "./elements.js";
import { showField } from "./field.js";
import { openQuestion, showQuestion } from "./question.js";
import { showCharacters } from "./sheet.js";

/** @import { Ask, LogEntry, Page, Row } from "./messages.js" */

const REFUSAL_MS = 5_000;

/** The first update of a connection has every section. */
const page = /** @type {Page} */ ({});
let tab = "me";
let isAsking = false;
let refusalTimer = 0;

/**
 * One request at a time, so a double tap is one request. The server takes each number only once.
 * @type {Ask}
 */
async function ask(act) {
  if (isAsking) return;
  isAsking = true;
  const { number } = page;
  try {
    await post("act", { number, act });
    if (page.number === number) page.number += 1;
  } catch (error) {
    announce("refusal", error instanceof Refusal ? error.message : words["cut-off"]);
    clearTimeout(refusalTimer);
    refusalTimer = setTimeout(() => announce("refusal", ""), REFUSAL_MS);
  }
  isAsking = false;
}

/**
 * The television has no character, and a game may have no field. A wide screen shows all the rest at once.
 * @returns {void}
 */
function showTabs() {
  const has = { me: page.characters.length > 0, order: true, log: true, field: page.ground !== null };
  const names = Object.entries(has).flatMap(([name, isThere]) => (isThere ? [name] : []));
  if (!names.includes(tab)) tab = names[0];
  for (const [name, isThere] of Object.entries(has)) {
    byId(name).hidden = !isThere;
    byId(name).classList.toggle("shown", name === tab);
  }
  document.body.classList.toggle("television", !has.me);
  const buttons = names.map((name) => {
    const open = () => {
      tab = name;
      showTabs();
      document.querySelector(".shown .own")?.scrollIntoView({ block: "center", inline: "center" });
    };
    return Object.assign(button("", open, words[name]), { ariaCurrent: String(name === tab) });
  });
  document.querySelector("nav")?.replaceChildren(...buttons);
}

/**
 * @param {Row} row
 * @returns {HTMLElement}
 */
function orderRow({ name, state, score, mark, is_a_player }) {
  const who = element("div", "", element(is_a_player ? "b" : "span", "", name), paragraph(state));
  const className = { "▶": "active", "✓": "acted" }[mark] ?? "";
  return element("li", className, element("span", "mark", mark), who, element("b", "score", `${score ?? ""}`));
}

/**
 * @param {LogEntry} entry
 * @returns {HTMLElement}
 */
function logEntry({ summary, details }) {
  const lines = summary.map(paragraph);
  if (!details.length) return element("div", "entry", ...lines);
  return element("details", "entry", element("summary", "", ...lines), ...details.map(paragraph));
}

/**
 * The latest entry stands first, and also above the player's character.
 * @returns {void}
 */
function showLog() {
  const entries = byId("entries");
  while (entries.children.length > page.log.keep) entries.lastChild?.remove();
  for (const entry of page.log.add) entries.prepend(logEntry(entry));
  const latest = entries.firstChild;
  byId("empty-log").hidden = latest !== null;
  byId("latest").replaceChildren(latest?.cloneNode(true) ?? "");
}

/**
 * @param {Partial<Page>} update
 * @returns {void}
 */
function onUpdate(update) {
  Object.assign(page, update);
  /** @type {(...sections: (keyof Page)[]) => boolean} */
  const changed = (...sections) => sections.some((section) => section in update);
  announce("trouble", "");
  byId("title").textContent = page.title;
  byId("situation").textContent = page.situation;
  document.title = page.turn?.tone === "good" ? page.turn.text : page.title;
  if (changed("turn")) {
    announce("turn", page.turn?.text ?? "");
    byId("turn").dataset.tone = page.turn?.tone;
  }
  if (changed("characters", "ground")) showTabs();
  if (changed("characters", "proposals", "offers", "rolls", "sheets")) showCharacters(page, ask);
  if (changed("order")) byId("rows").replaceChildren(...page.order.map(orderRow));
  if (changed("log")) showLog();
  if (changed("ground", "pieces")) showField(page, ask);
  showQuestion(page.questions[0], ask);
}

/**
 * @param {string} lang
 * @param {Record<string, string>} own
 * @returns {void}
 */
function onWords(lang, own) {
  document.documentElement.lang = lang;
  Object.assign(words, own);
  for (const worded of document.querySelectorAll("[data-word]")) {
    worded.textContent = words[worded.getAttribute("data-word") ?? ""];
  }
}

/**
 * @param {unknown} error
 * @returns {void}
 */
function onTrouble(error) {
  const hasALink = location.hash || new URLSearchParams(location.search).has("seat");
  const text = error instanceof Refusal ? error.message : (words["cut-off"] ?? "…");
  announce("trouble", hasALink ? text : words["no-link"]);
  if (error instanceof Refusal && error.isFinal) document.body.classList.add("ended");
}

byId("language").addEventListener("click", () => {
  remember("lang", document.documentElement.lang === "ru" ? "en" : "ru");
  location.reload();
});
byId("reopen").addEventListener("click", () => openQuestion(true));
// Another link, opened in the same tab.
addEventListener("hashchange", () => location.reload());
follow({ onWords, onUpdate, onTrouble });
