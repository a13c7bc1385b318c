// @ts-check
// Shows an own card, while it is typed, as a sitting will show it.

import { api } from "../fivefold/api.js";

const TYPING_PAUSE_MS = 300;

/** @type {(selector: string) => HTMLElement} */
const find = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

/** @param {string} side */
function follow(side) {
  const field = /** @type {HTMLTextAreaElement} */ (find(`textarea[name=${side}]`));
  const view = find(`#preview-${side}`);
  let timer = 0;
  let isAsking = false;

  async function refresh() {
    if (isAsking) return;
    isAsking = true;
    let text = "";
    try {
      // The last try of a request that had to wait for a connection asks about the latest text.
      const body = () => ({ text: (text = field.value) });
      view.innerHTML = (await api("reviews/cards/preview/", /** @type {{}} */ ({ body }))).html;
      view.classList.remove("error");
    } catch (refusal) {
      view.textContent = /** @type {Error} */ (refusal).message;
      view.classList.add("error");
    }
    isAsking = false;
    if (text !== field.value) refresh();
  }

  field.addEventListener("input", () => {
    clearTimeout(timer);
    timer = setTimeout(refresh, TYPING_PAUSE_MS);
  });
  addEventListener("pageshow", refresh);
}

follow("front");
follow("back");
find("#preview").hidden = false;
