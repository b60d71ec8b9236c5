// The open question: what to throw, and the buttons that answer it.

import { button, byId, element, words } from "./elements.js";

/** @import { Ask, Dice, Question } from "./messages.js" */

/** A question takes no tap at first, since that tap was meant for whatever was there before. */
const SETTLING_MS = 400;
/** How many results get a button. Any higher one is typed. */
const HITS_AT_HAND = 12;
const SUMS_AT_HAND = 18;

/** The question that is on the page, as JSON. */
let shown = "";

/**
 * @param {Dice} dice
 * @returns {{ least: number, most: number }}
 */
function results(dice) {
  if ("pool" in dice) return { least: 0, most: dice.pool.explodes ? 999 : dice.pool.count };
  if ("fudge" in dice) return { least: -dice.fudge.count, most: dice.fudge.count };
  return { least: dice.sum.count, most: dice.sum.count * dice.sum.sides };
}

/**
 * @param {string} type
 * @param {string} name
 * @param {string} label
 * @returns {[HTMLLabelElement, HTMLInputElement]}
 */
function labelled(type, name, label) {
  const input = Object.assign(element("input", ""), { type, name });
  return [element("label", type, input, element("span", "", label)), input];
}

/**
 * The player's own throw: they choose its result, and then send it.
 * @param {Question} question
 * @param {Ask} ask
 * @returns {HTMLElement[]}
 */
function answers(question, ask) {
  const { least, most } = results(question.dice);
  const isPool = "pool" in question.dice;
  const atHand = Math.min(most - least + 1, isPool ? HITS_AT_HAND : SUMS_AT_HAND);
  const send = element("button", "main", words.enter);
  send.disabled = true;
  let result = 0;
  /** @type {(chosen: number) => string} */
  const written = (chosen) => (least < 0 && chosen > 0 ? `+${chosen}` : String(chosen));
  /** @type {(chosen: number) => void} */
  const choose = (chosen) => {
    result = chosen;
    send.disabled = Number.isNaN(chosen);
    send.textContent = send.disabled ? words.enter : `${words.enter} ${written(chosen)}`;
  };

  const numbers = element("div", least < 0 ? "numbers signed" : "numbers");
  for (let number = least; number < least + atHand; number++) {
    const [label, input] = labelled("radio", "result", written(number));
    input.addEventListener("change", () => choose(number));
    numbers.append(label);
  }
  const extras = element("div", "extras");
  const [glitchLabel, glitch] = labelled("checkbox", "glitch", words.glitch);
  if (isPool) extras.append(glitchLabel);
  if (least + atHand <= most) {
    const [label, input] = labelled("number", "more", words.more);
    Object.assign(input, { min: least, max: most, inputMode: "numeric" });
    input.addEventListener("input", () => {
      for (const radio of numbers.querySelectorAll("input")) radio.checked = false;
      choose(input.valueAsNumber);
    });
    extras.append(label);
  }

  byId("question").onsubmit = (event) => {
    event.preventDefault();
    ask({ throw: { question: question.id, call: { [glitch.checked ? "glitch" : "number"]: result } } });
  };
  const roll = button("", () => ask({ throw: { question: question.id, call: null } }), words.roll);
  return [
    element("fieldset", "", element("legend", "detail", isPool ? words.hits : words.sum), numbers, extras),
    element("div", "pair", roll, send),
  ];
}

/**
 * @param {Question} question
 * @param {Ask} ask
 * @returns {HTMLElement[]}
 */
function interrupts(question, ask) {
  if (!question.interrupts.length) return [];
  const choices = question.interrupts.map(([id, name, meaning]) => {
    const take = () => ask({ interrupt: { question: question.id, with: id } });
    return button("wide", take, element("b", "", name), element("span", "detail", meaning));
  });
  const names = question.interrupts.map(([, name]) => name).join(", ");
  return [element("details", "", element("summary", "", `${words.first}: ${names}`), ...choices)];
}

/**
 * Opens the question, or folds it into a button so that the player can look around.
 * @param {boolean} isOpen
 * @returns {void}
 */
export function openQuestion(isOpen) {
  byId("question").hidden = !isOpen || !shown;
  byId("reopen").hidden = isOpen || !shown;
}

/**
 * The same question again, as after a dropped stream, keeps what the player has chosen.
 * @param {Question | undefined} question
 * @param {Ask} ask
 * @returns {void}
 */
export function showQuestion(question, ask) {
  const asJson = question ? JSON.stringify(question) : "";
  if (asJson === shown) return;
  shown = asJson;
  openQuestion(true);
  const form = byId("question");
  if (!question) return form.replaceChildren();
  const leave = question.can_cancel
    ? button("quiet", () => ask({ cancel: { question: question.id } }), words.cancel)
    : button("quiet", () => openQuestion(false), words.later);
  const occasion = element("header", "", element("p", "note", question.occasion ?? ""), leave);
  const title = element("h2", "", question.text);
  form.replaceChildren(title, occasion, ...interrupts(question, ask), ...answers(question, ask));
  form.inert = true;
  setTimeout(() => (form.inert = false), SETTLING_MS);
  if (!question.can_cancel && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(80);
}
