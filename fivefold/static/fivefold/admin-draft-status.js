// @ts-check
// What an admin page says about its unsaved text, and the button that discards it.

// Not "Draft saved": in the admin, the draft is the day as saved and not yet published.
const KEPT = "Not saved yet. Your changes are kept for you.";

/** @param {ParentNode} root It holds the template `draft_status.html`. */
export function draftStatus(root) {
  const status = root.querySelector("[data-status]");
  const discard = root.querySelector("[data-discard]");
  if (!status || !discard) return null;

  /** @param {string} text */
  const tell = (text) => {
    status.textContent = text;
    discard.toggleAttribute("hidden", !text);
  };
  /** @type {(draft: import("./drafts/draft.js").Draft, entry: import("./drafts/entry.js").Entry) => void} */
  const offerDiscard = (draft, entry) =>
    discard.addEventListener("click", () => {
      if (draft.original !== null && confirm("Discard your unsaved changes?")) entry.setValue(draft.original);
    });
  return { options: { tell, kept: KEPT }, offerDiscard };
}

/** A page that the browser kept whole for Back may show a text that has been replaced since. */
export function reloadOnBack() {
  addEventListener("pageshow", (event) => event.persisted && location.replace(location.pathname + location.search));
}
