// @ts-check
// Keeps what is typed into an editor until it is saved. `[data-keeps]` in its form names the subject.

import { draftStatus, reloadOnBack } from "./admin-draft-status.js";
import { entryWithRows } from "./admin-rows.js";
import { asServed, formText, keepForm } from "./drafts/forms.js";

// They tell the server which saved version the page has shown.
const STAMPS = "input[name=stamp], input[name=_opened]";
const ROW_IDS = "input[type=hidden][name$=-id][value]";

/** @param {Document} page */
const markerIn = (page) => /** @type {HTMLInputElement | null} */ (page.querySelector("input[data-keeps]"));

/**
 * Saving drops the space at a field's end, and the text that was sent must then count as saved.
 * @param {HTMLFormElement} form
 */
const textOf = (form) => JSON.stringify(JSON.parse(formText(form)), (_, value) => (typeof value === "string" ? value.trimEnd() : value));

/** @param {HTMLFormElement} form */
const savedRowsOf = (form) => String([...form.querySelectorAll(ROW_IDS)].map((id) => id.getAttribute("value")));

/** The form as a new visit to the page would find it. */
async function savedForm() {
  const html = await fetch(location.href, { cache: "no-store" }).then((response) => response.text()).catch(() => "");
  return markerIn(new DOMParser().parseFromString(html, "text/html"))?.form ?? null;
}

/**
 * The draft takes the text that this returns, or asks about it, so the next save is no collision.
 * @param {HTMLFormElement} form
 */
async function catchUp(form) {
  const saved = await savedForm();
  if (!saved) return null;
  if (savedRowsOf(saved) !== savedRowsOf(form)) {
    // Rows that were added elsewhere would be added again from here. The draft outlasts the page.
    location.replace(location.pathname + location.search);
    return null;
  }
  form.querySelector(STAMPS)?.setAttribute("value", saved.querySelector(STAMPS)?.getAttribute("value") ?? "");
  return textOf(saved);
}

async function start() {
  const marker = markerIn(document);
  const form = marker?.form;
  const place = document.getElementById("draft-questions");
  const status = draftStatus(document);
  if (!form || !place || !status) return;
  form.dataset.draft = marker.dataset.keeps;
  const entry = { ...entryWithRows(form), getValue: () => textOf(form) };
  const saved = "unsaved" in marker.dataset ? savedForm().then((found) => found && textOf(found)) : textOf(asServed(form));
  // The theme's buttons for adding rows work from then on.
  await new Promise((resolve) => addEventListener("load", resolve));
  const original = await saved;
  // After a collision the fields lack the colleague's changes, which only this page shows.
  const context = "collided" in marker.dataset ? "collided" : "";
  const draft = await keepForm(form, { ...status.options, original, context, place, reread: () => catchUp(form) }, entry);
  status.offerDiscard(draft, entry);
  reloadOnBack();
}

start();
