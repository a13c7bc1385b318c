// @ts-check
// Keeps what is typed into an editor until it is saved. `[data-keeps]` in its form names the subject.

import { entryWithRows } from "./admin-rows.js";
import { asServed, formText, keepForm } from "./drafts/forms.js";

// Not "Draft saved": in the admin, the draft is the day as saved and not yet published.
const KEPT = "Not saved yet. Your changes are kept for you.";

/** @param {Document} page */
const markerIn = (page) => /** @type {HTMLInputElement | null} */ (page.querySelector("input[data-keeps]"));

/**
 * Saving drops the space at a field's end, and the text that was sent must then count as saved.
 * @param {HTMLFormElement} form
 */
const textOf = (form) => JSON.stringify(JSON.parse(formText(form)), (_, value) => (typeof value === "string" ? value.trimEnd() : value));

/** The form's text as a new visit to the page would find it. */
async function reread() {
  const html = await fetch(location.href, { cache: "no-store" }).then((response) => response.text()).catch(() => "");
  const form = markerIn(new DOMParser().parseFromString(html, "text/html"))?.form;
  return form ? textOf(form) : null;
}

async function start() {
  const marker = markerIn(document);
  const form = marker?.form;
  const [place, status, discard] = ["draft-questions", "draft-status", "discard"].map((id) => document.getElementById(id));
  if (!form || !place || !status || !discard) return;
  form.dataset.draft = marker.dataset.keeps;
  const entry = { ...entryWithRows(form), getValue: () => textOf(form) };
  const saved = "unsaved" in marker.dataset ? reread() : textOf(asServed(form));
  // The theme's buttons for adding rows work from then on.
  await new Promise((resolve) => addEventListener("load", resolve));
  const original = await saved;
  const tell = (/** @type {string} */ text) => {
    status.textContent = text;
    discard.hidden = !text;
  };
  const draft = await keepForm(form, { original, reread, tell, place, kept: KEPT }, entry);
  discard.addEventListener("click", () => {
    if (draft.original !== null && confirm("Discard your unsaved changes?")) entry.setValue(draft.original);
  });
  // A page that the browser kept whole for Back may show a text that has been replaced since.
  addEventListener("pageshow", (event) => event.persisted && location.replace(location.pathname + location.search));
}

start();
