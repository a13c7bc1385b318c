// @ts-check
// An admin form as one text, with the rows that can be added to it: options, parts and solutions.

import { formEntry } from "./drafts/forms.js";

/** @typedef {Record<string, string[]>} Values */

const NEW_ROWS = ".form-group:not(.empty-form):has(.delete-template)";
const IN_ROW = /^(\w+)-(\d{1,3})-(\w+)$/;

/** @type {(root: ParentNode | null | undefined, selector: string) => void} */
const click = (root, selector) => /** @type {HTMLElement | null | undefined} */ (root?.querySelector(selector))?.click();

/** @param {Element} row */
const placeOf = (row) => IN_ROW.exec(row.querySelector("[name]")?.getAttribute("name") ?? "") ?? [];

/** @type {(text: string, prefix: string) => number} */
function rowsIn(text, prefix) {
  const numbers = [...text.matchAll(new RegExp(`"${prefix}-(\\d{1,3})-\\w+":\\[`, "g"))].map((match) => Number(match[1]));
  return Math.max(-1, ...numbers) + 1;
}

/** @param {HTMLFormElement} form */
export function entryWithRows(form) {
  const plain = formEntry(form);
  const groups = [...form.querySelectorAll("[data-inline-type]")];
  /** @param {Element} group */
  const lastNewRow = (group) => [...group.querySelectorAll(NEW_ROWS)].at(-1);

  /** @param {string} text */
  function setValue(text) {
    for (const group of groups) {
      const prefix = group.id.replace(/-group$/, "");
      const total = Number(group.querySelector(`[name=${prefix}-TOTAL_FORMS]`)?.getAttribute("value"));
      const wanted = rowsIn(text, prefix);
      const surplus = rowsIn(plain.getValue(), prefix) > wanted ? total - wanted : 0;
      for (let n = 0; n < surplus; n++) click(lastNewRow(group), ".delete-template");
      for (let n = total; n < wanted; n++) click(group, ".add-row");
    }
    plain.setValue(text);
    changed();
  }
  const changed = () => form.dispatchEvent(new Event("input"));

  // The theme renumbers the rows after a deleted one by rewriting their HTML, which empties their
  // fields and leaves dead editors. So the values move up instead, and the last row goes.
  for (const group of groups) {
    group.addEventListener("click", (event) => {
      const row = /** @type {Element} */ (event.target).closest(".delete-template")?.closest(NEW_ROWS);
      if (!row) return;
      if (row === lastNewRow(group)) return void setTimeout(changed);
      event.stopPropagation();
      const [, prefix, number] = placeOf(row);
      plain.setValue(JSON.stringify(withoutRow(JSON.parse(plain.getValue()), prefix, Number(number))));
      click(lastNewRow(group), ".delete-template");
    }, { capture: true });
  }
  return { ...plain, setValue };
}

/** @type {(values: Values, prefix: string, gone: number) => Values} */
function withoutRow(values, prefix, gone) {
  return Object.fromEntries(
    Object.entries(values).flatMap(([name, value]) => {
      const [, group, number, field] = IN_ROW.exec(name) ?? [];
      if (group !== prefix || Number(number) < gone) return [[name, value]];
      return Number(number) === gone ? [] : [[`${prefix}-${Number(number) - 1}-${field}`, value]];
    }),
  );
}
