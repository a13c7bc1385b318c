// @ts-check
// What a draft is read from and written to.

/**
 * @typedef {object} Entry Fields that read and write as one text.
 * @property {() => string} getValue
 * @property {(text: string) => void} setValue
 * @property {(listener: () => void) => void} onInput
 * @property {() => void} focus
 * @property {(text: string) => string} [inWords] How to show a version that is not in the fields.
 */

/**
 * @param {HTMLTextAreaElement} box
 * @returns {Entry}
 */
export const boxEntry = (box) => ({
  getValue: () => box.value,
  setValue(text) {
    box.value = text;
    box.dispatchEvent(new Event("input"));
  },
  onInput: (listener) => box.addEventListener("input", listener),
  focus: () => box.focus(),
});

/** @param {string} text */
export const fingerprint = (text) =>
  String([...text].reduce((total, character) => (31 * total + (character.codePointAt(0) ?? 0)) | 0, 0));
