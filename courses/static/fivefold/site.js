// What every page does.
import { api } from "./api.js";
import { forgetDeletedAccounts } from "./drafts/deleted-accounts.js";
import { flush } from "./outbox.js";
import "./zoom.js";

const timeZone = Intl.DateTimeFormat().resolvedOptions().timeZone;
for (const field of document.querySelectorAll("[data-time-zone]")) {
  field.value = timeZone;
}

// A link may point into a folded step.
function unfoldTarget() {
  const target = [...document.querySelectorAll("[id]")].find(({ id }) => `#${encodeURI(id)}` === location.hash);
  const fold = target?.closest("details");
  if (fold) {
    fold.open = true;
    target.scrollIntoView();
  }
}
addEventListener("hashchange", unfoldTarget);
unfoldTarget();

// However a student came in, one who has no zone gets the browser's. A tab offers it once.
async function offerTimeZone(student) {
  if (sessionStorage.zoneOfferedFor === student) return false;
  const reply = await api("reviews/browser-zone/", { body: { time_zone: timeZone } });
  sessionStorage.zoneOfferedFor = student;
  return reply.day_changed;
}

const student = document.querySelector("meta[name=student]")?.content;
forgetDeletedAccounts(student);
if (student) {
  let leaving = false; // A reload would cancel the link that is being followed.
  addEventListener("beforeunload", () => (leaving = true));
  Promise.all([offerTimeZone(student).catch(() => false), flush()]).then((changes) => {
    const isStale = changes.includes(true) && document.querySelector("[data-follows-reviews]");
    if (isStale && !leaving) location.reload();
  });
}
