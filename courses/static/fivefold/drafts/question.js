// @ts-check
// Ask which of two versions to keep.

import { make } from "../elements.js";

export const ALSO_CHANGED = "You also changed this on another device or in another tab.";
export const SAVED_SINCE = "This was saved from another device or tab while you were editing it.";
export const OLDER_DRAFT = "You are looking at the saved version. You also have an unsaved draft, made from an earlier one.";

/**
 * @param {string} reason
 * @param {string} other The version that is not on the page, in words.
 * @param {(wantsOther: boolean) => void} onAnswer
 * @returns {HTMLElement}
 */
export function question(reason, other, onAnswer) {
  /** @type {(label: string, wantsOther: boolean) => HTMLElement} */
  const choice = (label, wantsOther) =>
    make("button", { type: "button", className: "button plain", onclick: () => onAnswer(wantsOther) }, label);
  return make(
    "div",
    { className: "notice draft-question", role: "alert", tabIndex: -1 },
    make("p", {}, `${reason} Which version do you want?`),
    make("details", {}, make("summary", {}, "The other version"), make("pre", { tabIndex: 0 }, other)),
    make("div", { className: "actions" }, choice("Keep this one", false), choice("Use the other", true)),
  );
}
