// @ts-check
// Drafts of forms that are posted in the ordinary way. The view discards the draft when it saves.

import { make } from "../elements.js";
import { Draft } from "./draft.js";

/** @typedef {HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement} Field */
/** @typedef {Record<string, string[]>} Values */

const FIELDS = ":is(textarea, select, input:not([type=hidden], [type=password], [type=file], [type=submit]))[name]";

/** @param {Element} form */
const fieldsOf = (form) => /** @type {Field[]} */ ([...form.querySelectorAll(FIELDS)]).filter(({ name }) => !name.includes("__prefix__"));

/**
 * @param {Field} field
 * @returns {field is HTMLInputElement & {type: "checkbox" | "radio"}}
 */
const isChoice = (field) => ["checkbox", "radio"].includes(field.type);

/** @param {Field} field */
function valuesOf(field) {
  if (field instanceof HTMLSelectElement) return [...field.selectedOptions].map(({ value }) => value);
  return isChoice(field) && !field.checked ? [] : [field.value];
}

/**
 * The filled fields, as JSON.
 * @param {Element} form
 */
export function formText(form) {
  /** @type {Values} */
  const values = {};
  for (const field of fieldsOf(form)) {
    for (const value of valuesOf(field).filter(Boolean)) (values[field.name] ??= []).push(value);
  }
  return JSON.stringify(values);
}

/**
 * A copy without what was typed before the page's scripts arrived.
 * @param {HTMLFormElement} form
 */
export function asServed(form) {
  const copy = /** @type {HTMLFormElement} */ (form.cloneNode(true));
  copy.reset();
  return copy;
}

/**
 * @param {string} text
 * @returns {Values}
 */
function parse(text) {
  try {
    return { ...JSON.parse(text) };
  } catch {
    return {}; // Any text can be saved as a draft through the API.
  }
}

/**
 * @param {Field} field
 * @param {string[]} values
 */
function fill(field, values) {
  const before = String(valuesOf(field));
  if (field instanceof HTMLSelectElement) for (const option of field.options) option.selected = values.includes(option.value);
  else if (isChoice(field)) field.checked = values.includes(field.value);
  else field.value = values[0] ?? "";
  if (String(valuesOf(field)) === before) return;
  for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }));
}

/**
 * @param {Field} field
 * @param {string[]} values
 */
function inWords(field, values) {
  const label = (field.labels?.[0]?.textContent ?? field.name).trim().split("\n")[0].replace(/[:*\s]+$/, "");
  if (isChoice(field)) return values.includes(field.value) ? [`✓ ${label}`] : [];
  return values.map((value) => `${label}: ${value}`);
}

/**
 * @param {HTMLElement} form Or a part of one.
 * @returns {import("./entry.js").Entry}
 */
export const formEntry = (form) => ({
  getValue: () => formText(form),
  setValue(text) {
    const values = parse(text);
    for (const field of fieldsOf(form)) fill(field, values[field.name] ?? []);
  },
  onInput: (listener) => form.addEventListener("input", listener),
  focus: () => fieldsOf(form)[0]?.focus(),
  inWords(text) {
    const values = parse(text);
    return fieldsOf(form).flatMap((field) => inWords(field, values[field.name] ?? [])).join("\n");
  },
});

/**
 * The form's text as a new visit to the page would find it.
 * @param {string} subject
 */
async function savedText(subject) {
  const html = await fetch(location.href, { cache: "no-store" }).then((response) => response.text()).catch(() => "");
  const form = new DOMParser().parseFromString(html, "text/html").querySelector(`form[data-draft="${subject}"]`);
  return form && formText(form);
}

/**
 * The form's `data-draft` is the subject. It has `data-unsaved` if it shows values that were refused.
 * @param {HTMLFormElement} form
 * @param {Partial<import("./draft.js").Options>} [options]
 * @param {import("./entry.js").Entry} [entry]
 */
export async function keepForm(form, options = {}, entry = formEntry(form)) {
  const subject = form.dataset.draft ?? "";
  const reread = () => savedText(subject);
  form.autocomplete = "off"; // On Back, the browser would put in its own, older values.
  const status = form.querySelector("[data-draft-status]") ?? form.appendChild(make("p", { className: "quiet" }));
  const tell = (/** @type {string} */ text) => (status.textContent = text);
  const original = "unsaved" in form.dataset ? await reread() : formText(asServed(form));
  const draft = new Draft(subject, entry, { place: form, tell, original, reread, ...options });
  confirmBeforeSending(form, [draft]);
  return draft;
}

/**
 * @param {HTMLFormElement} form
 * @param {Draft[]} drafts
 */
export function confirmBeforeSending(form, drafts) {
  let isWaiting = false;
  let isConfirmed = false;
  // Before any other listener, so that those see only a form that is really sent.
  addEventListener("submit", async (event) => {
    if (event.target !== form || isConfirmed) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    if (isWaiting) return;
    isWaiting = true;
    isConfirmed = (await Promise.all(drafts.map((draft) => draft.confirm()))).every(Boolean);
    if (isConfirmed) form.requestSubmit(event.submitter);
    isWaiting = isConfirmed = false;
  }, { capture: true });
}
