// @ts-check
// Keeps marks until they are saved. Each answer has a draft of its own, since a page's answers change.

import { draftStatus, reloadOnBack } from "./admin-draft-status.js";
import { Draft } from "./drafts/draft.js";
import { asServed, confirmBeforeSending, formEntry, formText } from "./drafts/forms.js";

const OLDER = "The answer or its mark has changed since you typed a mark that is not saved. Read the answer again.";
const MARKS = "[data-mark]";

/**
 * @param {HTMLElement} box
 * @param {Element} served The box as it came. If its mark was refused, a template has the saved one.
 */
function keepMark(box, served) {
  const status = draftStatus(box);
  const place = box.querySelector("[data-questions]");
  if (!status || !place) return [];
  const original = formText(served.querySelector("template")?.content.firstElementChild ?? served);
  const { mark = "", context } = box.dataset;
  const entry = formEntry(box);
  const draft = new Draft(mark, entry, { ...status.options, original, context, place, older: OLDER });
  status.offerDiscard(draft, entry);
  return [draft];
}

const form = document.querySelector(MARKS)?.closest("form");
if (form) {
  const served = asServed(form).querySelectorAll(MARKS);
  const boxes = /** @type {HTMLElement[]} */ ([...form.querySelectorAll(MARKS)]);
  confirmBeforeSending(form, boxes.flatMap((box, number) => keepMark(box, served[number])));
  reloadOnBack();
}
