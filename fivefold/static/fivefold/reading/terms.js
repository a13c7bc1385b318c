// A key term opens its definition over the page. Should that fail, it is a link to the glossary.

import { make } from "../elements.js";
import { request } from "../sending/session.js";

export function openTermsInPlace(article) {
  const card = make("div", { className: "definition", popover: "auto", role: "dialog", tabIndex: -1 });
  let opener;
  article.append(card);
  card.addEventListener("toggle", ({ newState }) => {
    const hasLostFocus = document.activeElement === document.body || card.contains(document.activeElement);
    if (newState === "closed" && hasLostFocus) opener.focus({ preventScroll: true });
  });

  article.addEventListener("click", async (event) => {
    const link = event.target.closest("a[data-term]");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    const response = await request(`/api/v1/glossary/?key=${encodeURIComponent(link.dataset.term)}`).catch(() => null);
    const [term] = response?.ok ? await response.json() : [];
    if (!term) return location.assign(link.href);
    if (!card.contains(link)) opener = link;
    const close = make("button", { className: "link", onclick: () => card.hidePopover() }, "Close");
    card.ariaLabel = term.name;
    card.replaceChildren(
      make("header", {}, make("h2", {}, term.name), close),
      make("div", { innerHTML: term.html }),
      make("a", { className: "quiet", href: link.href }, `In the glossary, from day ${term.day}`),
    );
    card.togglePopover(true);
    card.focus({ preventScroll: true });
  });
}
