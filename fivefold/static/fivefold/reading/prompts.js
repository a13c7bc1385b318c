// Predictions and written answers. The text that follows one arrives only when it is saved.

import { api } from "../api.js";
import { Draft } from "../drafts/draft.js";
import { boxEntry, fingerprint } from "../drafts/entry.js";
import { adopt } from "../drafts/storage.js";

export function startPrompt(form, lesson, wake) {
  const { prompt: key, kind } = form.dataset;
  const [fields, box, button, status, revealed] = ["fieldset", "textarea", "button", "[role=status]", ".revealed"].map(
    (selector) => form.querySelector(selector),
  );
  const say = (text) => (status.textContent = text);
  const path = `${lesson.path}prompts/${key}/`;
  const subject = lesson.subject(`prompt:${key}`);
  adopt(lesson.oldKey(`prompt:${key}`), subject, (text) => ({ text, base: fingerprint("") }));
  let draft, isSaved;
  if (box && !fields.disabled) {
    box.addEventListener("input", () => (isSaved = false));
    draft = new Draft(subject, boxEntry(box), {
      original: box.defaultValue,
      reread: () => reread().catch(() => null),
      place: form.querySelector(".draft-place"),
      tell: (text) => say(text || (isSaved ? "Saved." : "")),
      kept: "Draft kept. It is not your answer until you save it.",
    });
  }

  async function reread() {
    const prompt = await api(path);
    if (prompt.answer) show(prompt);
    return prompt.answer;
  }

  function show(prompt) {
    if (kind === "predict") {
      fields.disabled = true;
      form.elements.answer.value = prompt.answer; // It may have been made on another device.
    }
    form.querySelectorAll(".option .tag").forEach((tag, n) => (tag.hidden = !prompt.options[n]?.right));
    button.textContent = "Save changes";
    if (!prompt.needs_handing_in) form.querySelector("[data-until-saved]")?.remove();
    if (!revealed.hidden) return;
    revealed.innerHTML = prompt.reveal; // Sanitised by the server, like the rest of the lesson.
    revealed.hidden = false;
    wake(revealed);
  }

  async function save() {
    if (draft && !(await draft.confirm())) return;
    say("Saving…");
    const answer = form.elements.answer.value;
    const replaces = kind === "write" ? draft.original : undefined;
    const prompt = await api(path, { body: { answer, replaces }, onTrouble: say });
    const wasHidden = revealed.hidden;
    if (box?.value === answer && answer !== prompt.answer) box.value = prompt.answer; // It was trimmed.
    show(prompt);
    if (wasHidden) revealed.focus();
    isSaved = true;
    if (draft) draft.saved(prompt.answer);
    else say("Saved.");
  }

  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    button.disabled = true;
    await save()
      .catch(async (refusal) => {
        if (refusal.status !== 409) throw refusal;
        draft.savedElsewhere(await reread());
      })
      .catch((refusal) => say(refusal.message));
    button.disabled = false;
  });
}
