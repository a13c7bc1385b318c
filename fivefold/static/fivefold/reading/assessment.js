// Answers that are chosen but not yet checked are a draft.

import { fingerprint } from "../drafts/entry.js";
import { formText, keepForm } from "../drafts/forms.js";
import { adopt } from "../drafts/storage.js";

export function keepChoices(form, lesson) {
  if (!form?.querySelector("fieldset")) return;
  adopt(lesson.oldKey(`assessment:${form.elements.questions.value}`), form.dataset.draft, (kept) => {
    const copy = form.cloneNode(true);
    const fields = copy.querySelectorAll("[name^=q-]");
    JSON.parse(kept).forEach((held, n) => (fields[n][fields[n].type === "text" ? "value" : "checked"] = held));
    return { text: formText(copy), base: fingerprint("{}") };
  });
  // A mark belongs to the answer that earned it.
  for (const question of form.querySelectorAll("fieldset:has(.tag)")) {
    const marked = formText(question);
    form.addEventListener("input", () => question.classList.toggle("changed", formText(question) !== marked));
  }
  keepForm(form, { kept: "Draft saved. These answers are not checked yet." });
}
