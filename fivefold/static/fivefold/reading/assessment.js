// Answers that are chosen but not yet checked are a draft.

import { fingerprint } from "../drafts/entry.js";
import { asServed, formText, keepForm } from "../drafts/forms.js";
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
  const marked = [...asServed(form).querySelectorAll("fieldset")].map(formText);
  const flag = () => form.querySelectorAll("fieldset").forEach((q, n) => q.classList.toggle("changed", formText(q) !== marked[n]));
  form.addEventListener("input", flag);
  flag();
  keepForm(form, { kept: "Draft saved. These answers are not checked yet." });
}
