// @ts-check
// Selecting a plot opens it larger. On a phone it is wider than the screen, and can be dragged.

import { make } from "./elements.js";

/**
 * @param {HTMLImageElement} plot
 * @param {number} across Where it was touched, from 0 at its left edge to 1 at its right.
 */
function enlarge(plot, across) {
  const image = make("img", { src: plot.src, alt: plot.alt });
  const frame = make("div", { tabIndex: 0, role: "group", ariaLabel: "The plot, which can be scrolled" }, image);
  const close = make("button", { type: "button", className: "button" }, "Close");
  const dialog = make("dialog", { className: "zoom", ariaLabel: plot.alt }, close, frame);
  dialog.addEventListener("click", () => dialog.close());
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  frame.scrollLeft = across * frame.scrollWidth - frame.clientWidth / 2;
}

document.addEventListener("click", (event) => {
  const plot = event.target instanceof Element && event.target.closest(".picture")?.querySelector("img");
  if (!plot || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  const { left, width } = plot.getBoundingClientRect();
  enlarge(plot, (event.clientX - left) / width);
});
