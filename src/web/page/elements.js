// Making the page's elements. Text only ever goes in as text.

/** @import { Line } from "./messages.js" */

/**
 * The page's own words, in its language.
 * @type {Record<string, string>}
 */
export const words = {};

/**
 * @param {string} id
 * @returns {HTMLElement}
 */
export function byId(id) {
  const found = document.getElementById(id);
  if (!found) throw new Error(`the page has no #${id}`);
  return found;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

/**
 * @param {string} className
 * @param {() => unknown} onPress
 * @param {(Node | string)[]} children
 * @returns {HTMLButtonElement}
 */
export function button(className, onPress, ...children) {
  const made = element("button", className, ...children);
  made.type = "button";
  made.addEventListener("click", onPress);
  return made;
}

/**
 * @param {Line} line
 * @returns {HTMLElement}
 */
export function paragraph(line) {
  return element("p", line.tone, line.text);
}

/**
 * Shows a text in an element, or with none hides the element.
 * @param {string} id
 * @param {string} text
 * @returns {void}
 */
export function announce(id, text) {
  byId(id).textContent = text;
  byId(id).hidden = !text;
}
