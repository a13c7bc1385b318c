// @ts-check
// Keep a card that is being written as a draft.

import { keepForm } from "../fivefold/drafts/forms.js";

keepForm(/** @type {HTMLFormElement} */ (document.querySelector("form[data-draft]")));
