// The lesson page. Each part of it wakes up here.

import { keepChoices } from "./assessment.js";
import { keepBookmark } from "./bookmark.js";
import { startExplorer } from "./explorer.js";
import { startPrompt } from "./prompts.js";
import { startScript } from "./scripts.js";
import { openTermsInPlace } from "./terms.js";

const article = document.querySelector("[data-lesson]");
const { lesson: id, version, student } = article.dataset;
const lesson = {
  path: `lessons/${id}/`,
  version: Number(version),
  subject: (name) => `lesson:${id}:${name}`,
  oldKey: (name) => `lesson:${student}:${id}:${name}`, // Where release 0.1.0 kept unsent text.
};

function wake(root) {
  for (const code of root.querySelectorAll("[data-script]")) startScript(code, lesson);
  for (const place of root.querySelectorAll("[data-explorer]")) startExplorer(place);
}

// Some browsers keep even an uncached page for Back, without the lab that was passed meanwhile.
addEventListener("pageshow", (event) => event.persisted && location.reload());
openTermsInPlace(article);
keepBookmark(article, lesson);
keepChoices(article.querySelector("form.assessment"), lesson);
wake(article);
for (const form of article.querySelectorAll("[data-prompt]")) startPrompt(form, lesson, wake);
