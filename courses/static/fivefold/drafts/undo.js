// @ts-check
// Replace someone's work, with a way back that needs no keyboard.

/**
 * Undo goes back through every text that was replaced, and at last returns to where it began.
 * @param {import("./entry.js").Entry} entry
 * @param {HTMLElement} button Is shown when there is something to undo.
 * @param {(message: string) => void} say
 * @returns {(text: string, message: string) => void}
 */
export function undoable(entry, button, say) {
  /** @type {string[]} */
  let earlier = [];
  /** @type {(text: string, message: string) => void} */
  const show = (text, message) => {
    entry.setValue(text);
    earlier = earlier.filter((other) => other !== entry.getValue());
    say(message);
    button.hidden = !earlier.length;
  };
  button.addEventListener("click", () => {
    earlier.unshift(entry.getValue());
    show(earlier.pop() ?? "", "Undone.");
    entry.focus();
  });
  return (text, message) => {
    earlier.push(entry.getValue());
    show(text, message);
  };
}
