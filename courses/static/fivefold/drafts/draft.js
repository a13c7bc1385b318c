// @ts-check
// Keep what someone types: in this browser at every keystroke, and on the server a moment later.
//
// Two checks stop an older text from replacing a newer one unless the user chooses it. A save names
// the revision of the draft that it was edited from. And a draft names its base, the saved answer,
// card or form that it was edited from, so it is put back unasked only while that is unchanged.

import { forgetDeletedAccounts } from "./deleted-accounts.js";
import { fingerprint } from "./entry.js";
import { ALSO_CHANGED, OLDER_DRAFT, SAVED_SINCE, question } from "./question.js";
import { read, write } from "./server.js";
import { copiesOf, store } from "./storage.js";

/** @typedef {import("./server.js").Remote} Remote */
/** @typedef {import("./entry.js").Entry} Entry */
/**
 * @typedef {object} Options
 * @property {Element} place Questions are put at its start.
 * @property {(status: string) => void} tell
 * @property {string | null} original The saved text, which needs no draft. Null if there is none.
 * @property {() => Promise<string | null>} [reread] The saved text as it is now, if it can change.
 * @property {string} [context] Counts as part of the base. A draft from another context is offered, never put back unasked.
 * @property {Remote} [known] The server's draft, if the page was made with it in the fields.
 * @property {(text: string) => void} [replace] Puts in the version that the user chose.
 * @property {string} [kept] The status of a draft that the server has.
 * @property {string} [older] What to say of a draft whose base is no longer the saved text.
 */

const PAUSE_MS = 800;
const RETRY_MS = 4000;

export class Draft {
  #subject;
  #entry;
  #options;
  #original;
  /** @type {{text?: string | null, base?: string, revision: number}} The server's, when last agreed. */
  #agreed;
  /** @type {import("./server.js").Content | null} A save whose reply has not come. */
  #sent = null;
  /** @type {Set<HTMLElement>} Nothing is sent while one is open. */
  #questions = new Set();
  #isStored = true;
  #isNew = true; // The page has only just read the saved text.
  #wasReplaced = false;
  #timer = 0;
  #turn = Promise.resolve(true);

  /**
   * @param {string} subject Letters, digits, "_", ":" and "-".
   * @param {Entry} entry
   * @param {Options} options
   */
  constructor(subject, entry, options) {
    this.#subject = subject;
    this.#entry = entry;
    this.#options = { kept: "Draft saved", older: OLDER_DRAFT, replace: entry.setValue, ...options };
    this.#original = options.original;
    this.#agreed = options.known ?? { text: null, base: "", revision: 0 };
    this.#restore();
    if (options.known) this.#meet(options.known);
    entry.onInput(() => this.#changed());
    this.#store();
    /** Resolves once the server has been asked for its draft. */
    this.loaded = this.#sync().then(() => void (this.#isNew = false));
    for (const type of ["online", "focus"]) addEventListener(type, () => this.#sync());
    document.addEventListener("visibilitychange", () => (document.hidden && this.#isAgreed) || this.#sync());
    addEventListener("beforeunload", (event) => !this.#isAgreed && !this.#isStored && event.preventDefault());
  }

  /**
   * Call it before saving the text for good.
   * @returns {Promise<boolean>} False if the user must first look at a version from elsewhere.
   */
  async confirm() {
    this.#wasReplaced = false;
    while ((await this.#sync()) && !this.#isAgreed);
    const [open] = this.#questions;
    open?.focus();
    if (open || !this.#wasReplaced) return !open;
    this.#options.tell("You changed this on another device or in another tab. Look it over, and send it again.");
    return false;
  }

  /**
   * This page has saved the text for good.
   * @param {string} text
   */
  saved(text) {
    this.#original = text;
    this.#changed();
    return this.#sync();
  }

  /**
   * The saved text turned out to be another than the page began with.
   * @param {string} text
   * @param {() => void} [then]
   */
  savedElsewhere(text, then = () => {}) {
    const settle = () => {
      this.#original = text;
      then();
      this.#changed();
    };
    if (this.#mine === null) this.#take(text);
    if (this.#entry.getValue() === text) settle();
    else this.#ask(SAVED_SINCE, text, settle);
  }

  get original() {
    return this.#original;
  }

  get #base() {
    return this.#original === null ? "" : fingerprint((this.#options.context ?? "") + this.#original);
  }

  get #mine() {
    const text = this.#entry.getValue();
    return text === this.#original ? null : text;
  }

  get #isAgreed() {
    const { text, base } = this.#agreed;
    return !this.#sent && text === this.#mine && (text === null || base === this.#base);
  }

  #restore() {
    let isFree = this.#isAgreed;
    for (const { text, base, revision, sent, remove } of copiesOf(this.#subject)) {
      if (isFree && base === this.#base) {
        isFree = false;
        this.#entry.setValue(text);
        [this.#agreed, this.#sent] = [{ revision }, sent];
        if (this.#store()) remove();
      } else if ([this.#entry.getValue(), this.#original].includes(text)) remove();
      else this.#ask(base === this.#base ? ALSO_CHANGED : this.#options.older, text, remove);
    }
  }

  #store() {
    const copy = { text: this.#entry.getValue(), base: this.#base, revision: this.#agreed.revision, sent: this.#sent };
    return (this.#isStored = store(this.#subject, this.#isAgreed ? null : copy));
  }

  #changed() {
    this.#store();
    const { tell, kept } = this.#options;
    if (this.#questions.size) tell("Not saved yet");
    else if (this.#mine === null) tell("");
    else if (!this.#sent) tell(this.#isAgreed ? kept : "Saving…");
    this.#sendIn(PAUSE_MS);
  }

  /** @param {number} milliseconds */
  #sendIn(milliseconds) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#isAgreed || this.#sync(), milliseconds);
  }

  /** One exchange at a time. Resolves to whether the server answered. */
  #sync() {
    const exchange = () => !this.#questions.size && (this.#isAgreed ? this.#pull() : this.#push());
    return (this.#turn = this.#turn.then(exchange, exchange));
  }

  async #pull() {
    const remote = await read(this.#subject);
    return remote !== null && this.#receive(remote);
  }

  async #push() {
    // A save in doubt is repeated first, to learn its revision.
    this.#sent ??= { text: this.#mine, base: this.#base };
    this.#store();
    const { status, data } = await write(this.#subject, { ...this.#sent, revision: this.#agreed.revision });
    if (data && [200, 409].includes(status)) {
      // A discarded draft may mean that the text was saved elsewhere, even if this page wants none.
      if (status === 409 || data.text === null) return this.#receive(data);
      this.#agree(data);
      return true;
    }
    if (status >= 400 && status < 500 && status !== 409) {
      this.#sent = null;
      if (status === 401) forgetDeletedAccounts();
      const advice = [401, 403].includes(status) ? "Sign in again to save it." : "Reload the page to save it.";
      this.#options.tell(`Saved on this device only. ${data?.text ?? advice}`);
    } else {
      this.#options.tell(this.#isStored ? "Offline: saved on this device" : "Offline: not saved yet");
      this.#sendIn(RETRY_MS);
    }
    return false;
  }

  /** @param {Remote} remote */
  async #receive(remote) {
    const { reread } = this.#options;
    const mayBeSaved = !this.#isNew && remote.revision !== this.#agreed.revision && remote.base !== this.#base;
    const saved = reread && mayBeSaved ? await reread() : this.#original;
    if (saved === this.#original) this.#meet(remote);
    else if (saved === null) {
      this.#sendIn(RETRY_MS);
      return false;
    } else {
      // Whoever saved it had this page's draft, and has gone on from there.
      if (this.#isAgreed && this.#original !== null) this.#take(this.#original);
      this.savedElsewhere(saved, () => this.#meet(remote));
    }
    return true;
  }

  /** @param {Remote} remote */
  #meet(remote) {
    const theirs = remote.text === this.#original ? null : remote.text;
    const agree = () => this.#agree(remote);
    if (remote.revision === this.#agreed.revision) return this.#isAgreed || agree();
    if (theirs === this.#mine || remote.text === this.#sent?.text) return agree();
    if (theirs !== null && remote.base !== this.#base) return this.#ask(this.#options.older, theirs, agree);
    if (this.#isAgreed || this.#mine === null) this.#take(theirs ?? this.#original ?? this.#entry.getValue());
    else if (theirs !== null) return this.#ask(ALSO_CHANGED, theirs, agree);
    return agree();
  }

  /** @param {string} text */
  #take(text) {
    if (text === this.#entry.getValue()) return;
    this.#wasReplaced = true;
    this.#entry.setValue(text);
  }

  /** @param {Remote} remote */
  #agree(remote) {
    [this.#agreed, this.#sent] = [remote, null];
    this.#changed();
  }

  /**
   * @param {string} reason
   * @param {string} other
   * @param {() => void} settle
   */
  #ask(reason, other, settle) {
    const panel = question(reason, this.#entry.inWords?.(other) ?? other, (wantsOther) => {
      if (wantsOther) this.#options.replace(other);
      panel.remove();
      this.#questions.delete(panel);
      settle();
      this.#changed();
      this.#sync();
      this.#entry.focus();
    });
    this.#questions.add(panel);
    this.#options.place.prepend(panel);
    this.#options.tell("Not saved yet");
  }
}
