// One sitting. Answers go through the outbox, so only a typed number waits for the server.
import { api, uniqueKey } from "../fivefold/api.js";
import { byId, make } from "../fivefold/elements.js";
import { flush, send, watch } from "../fivefold/outbox.js";
import { Pile } from "./pile.js";

const { feed } = byId("reviews").dataset;
const isPractice = "practice" in byId("reviews").dataset;
const BUTTONS = { front: ["show"], back: ["missed", "recalled"], entry: ["check"], checking: ["check"], unmarked: ["continue"], marked: ["continue"] };
const KEYS = { " ": ["show", "continue"], enter: ["show", "continue"], 1: ["missed"], 2: ["recalled"], u: ["undo"], s: ["suspend"], r: ["report"] };
const ORIGINS = { own: "Your own card", mistake: "From a lab", question: "From an assessment" };
// The second tap of a double tap lands on whichever button has taken the first one's place.
const DOUBLE_TAP_MS = 300;
// How long a typed number waits for its mark before the student may go on without it.
const PATIENCE_MS = 2000;

let pile = new Pile([]);
let waiting = 0; // Cards beyond this sitting.
let stage = "loading";
let awaited; // The typed number on the screen, until it is marked.
const faults = new Map(); // Reports that were begun and not sent, by card.
let tappedAt = -Infinity;
let shown; // The card as it is on the screen. A numeric one moves on to its next variant once marked.

const plural = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
const moves = (turn) => !isPractice && !turn.again;

function put(id, text) {
  byId(id).textContent = text ?? "";
  byId(id).hidden = !text;
}

const trouble = (text) => put("trouble", text);
const say = (text) => (byId("said").textContent = text);
const post = (card, verb, body) => send(`reviews/${card.id}/${verb}/`, body);
const complain = (refusal) => trouble(refusal.message);

function gap(turn, recalled) {
  if (!moves(turn)) return recalled ? "Done for now" : "Once more";
  const days = recalled ? turn.card.days_if_recalled : turn.card.days_if_missed;
  return days ? `Next in ${plural(days, "day")}` : "Mastered";
}

function enter(next) {
  stage = next;
  for (const id of Object.values(BUTTONS).flat()) byId(id).hidden = !BUTTONS[stage]?.includes(id);
  const onCard = stage in BUTTONS;
  byId("loading").hidden = stage !== "loading";
  byId("finished").hidden = stage !== "finished";
  byId("sitting").hidden = !onCard;
  byId("entry").hidden = !["entry", "checking"].includes(stage);
  byId("back").hidden = !["back", "marked"].includes(stage);
  byId("verdict").hidden = !["marked", "unmarked"].includes(stage);
  byId("check").disabled = byId("typed").readOnly = stage === "checking";
  byId("undo").hidden = !pile.steps.length || ["checking", "unmarked", "loading"].includes(stage);
  byId("suspend").hidden = !["front", "back", "entry"].includes(stage);
  byId("report").hidden = !onCard || shown.origin === "own";
  const focus = { entry: "typed", checking: "typed", finished: "finished" }[stage] ?? "card";
  byId(focus).focus({ preventScroll: true });
  if (["back", "marked", "unmarked"].includes(stage)) byId("answer").scrollIntoView({ block: "nearest" });
}

function showTop() {
  const turn = pile.top;
  if (!turn) return finish();
  const card = (shown = { ...turn.card });
  byId("done").max = pile.size;
  byId("done").value = pile.size - pile.turns.length;
  put("left", `${pile.turns.length} left`);
  put("lesson", card.lesson && `Day ${card.lesson.day}: ${card.lesson.title}`);
  byId("lesson").href = card.lesson?.url ?? "";
  put("origin", ORIGINS[card.origin]);
  byId("again").hidden = !turn.again;
  byId("front").innerHTML = card.front;
  byId("back").innerHTML = card.back ?? "";
  put("precision", card.precision);
  byId("typed").value = byId("unreadable").textContent = "";
  put("gap-missed", gap(turn, false));
  put("gap-recalled", gap(turn, true));
  enter(card.precision ? "entry" : "front");
  if (byId("card").getBoundingClientRect().top < 0) byId("sitting").scrollIntoView();
}

function finish() {
  const { answered, recalled } = pile.tally;
  const endings = isPractice ? ["Practice finished", "No cards to practise here"] : [waiting ? "That is a full sitting" : "That is all for today", "Nothing is due"];
  put("ending", endings[pile.size ? 0 : 1]);
  const score = answered ? `You recalled ${recalled} of ${plural(answered, "card")} at the first try. ` : "";
  const rest = waiting && !isPractice ? `${plural(waiting, "more card")} can wait for another sitting or another day. None is dropped.` : "";
  const held = !isPractice && pile.steps.some((step) => step.suspended && !step.turn.again) ? " Today counts as cleared only once you have also answered the cards that you suspended." : "";
  put("summary", score + rest + held);
  put("more", isPractice ? pile.size && "Practise again" : waiting && "Start another sitting");
  enter("finished");
}

async function start() {
  enter("loading");
  byId("late").replaceChildren();
  await flush(); // Or cards that were answered without a connection would come round again.
  try {
    const { count, results } = await api(feed, { onTrouble: trouble });
    trouble("");
    pile = new Pile(results);
    waiting = count - results.length;
    showTop();
  } catch (refusal) {
    byId("loading").hidden = true;
    complain(refusal);
  }
}

function grade(recalled) {
  const key = moves(pile.top) ? uniqueKey() : null;
  if (key) post(shown, "answer", { recalled, key, version: shown.version }).catch(complain);
  pile.advance({ recalled, key });
  say("");
  showTop();
}

const verdict = (marked) => (marked.right ? `Right: ${marked.read_as}.` : `Not ${marked.read_as}. The answer is ${marked.answer}.`);

function offerToGoOn() {
  byId("verdict").className = "notice";
  put("verdict", `The site has not replied. Your answer, ${byId("typed").value}, is kept and will be marked when it does. You can go on.`);
  put("gap", "");
  enter("unmarked");
}

function goOn() {
  if (stage === "unmarked") {
    pile.advance({ key: moves(pile.top) ? awaited.key : null });
    awaited.step = pile.steps.at(-1);
    awaited = null;
  }
  showTop();
}

function showLate(step, front, { marked, refusal }) {
  if (!pile.steps.includes(step)) return;
  step.recalled = marked?.right;
  const isStillDue = refusal && refusal.status !== 404 && moves(step.turn);
  if (isStillDue) waiting += 1;
  const words = marked ? verdict(marked) : `This was not marked${isStillDue ? ", so the card is still due" : ""}. ${refusal.message}`;
  const notice = make("p", { className: `notice ${marked?.right ? "good" : "bad"}` }, words);
  const sides = [make("div", { innerHTML: front }), notice, make("div", { innerHTML: marked?.back ?? "" })];
  byId("late").append(make("div", { className: "panel" }, make("p", { className: "eyebrow" }, "An earlier card"), ...sides));
  if (stage === "finished") finish();
}

async function check(event) {
  event.preventDefault();
  if (stage !== "entry") return;
  const turn = pile.top;
  const key = uniqueKey();
  const { version, variant, front } = shown;
  const attempt = (awaited = { key });
  const timer = setTimeout(offerToGoOn, navigator.onLine ? PATIENCE_MS : 0);
  enter("checking");
  try {
    const body = { typed: byId("typed").value, version, variant, key, practice: !moves(turn) };
    const { marked, ...next } = await post(shown, "answer", body).finally(() => clearTimeout(timer));
    if (attempt.step) return showLate(attempt.step, front, { marked });
    byId("verdict").className = `notice ${marked.right ? "good" : "bad"}`;
    put("verdict", verdict(marked));
    byId("back").innerHTML = marked.back;
    put("gap", gap(turn, marked.right));
    for (const field of ["front", "back", "precision", "version", "variant"]) turn.card[field] = next[field];
    pile.advance({ recalled: marked.right, key: moves(turn) ? key : null });
    say("");
    enter("marked");
  } catch (refusal) {
    if (attempt.step) return showLate(attempt.step, front, { refusal });
    if (refusal.status === 404) {
      pile.turns = pile.turns.slice(1);
      say("That card has been removed from the course.");
      return showTop();
    }
    byId("unreadable").textContent = refusal.message;
    enter("entry");
  }
}

function undo() {
  const { turn, key, suspended } = pile.undo();
  if (suspended) post(turn.card, "suspension", { suspended: false }).catch(complain);
  if (key) post(turn.card, "undo", { key }).catch(complain);
  say("Undone.");
  showTop();
}

function suspend() {
  post(shown, "suspension", { suspended: true }).catch(complain);
  const held = moves(pile.top) ? " It was due today, so today is not cleared until it has an answer." : "";
  pile.advance({ suspended: true });
  say(`Suspended. You can restore it under Cards.${held}`);
  showTop();
}

function report({ submitter }) {
  if (submitter.value !== "send") return;
  const { id, version, variant } = shown;
  const text = byId("fault").value;
  faults.delete(id);
  post(shown, "report", { text, version, variant, key: uniqueKey() }).then(() => {
    say("Thank you. Your instructors have the report.");
  }, (refusal) => {
    faults.set(id, text);
    say(refusal.message);
  });
}

function onPress(id, act) {
  byId(id).onclick = (event) => {
    const isTap = event.detail > 0;
    if (isTap && event.timeStamp - tappedAt < DOUBLE_TAP_MS) return;
    if (isTap) tappedAt = event.timeStamp;
    act();
  };
}

onPress("show", () => enter("back"));
onPress("missed", () => grade(false));
onPress("recalled", () => grade(true));
onPress("continue", goOn);
onPress("undo", undo);
onPress("suspend", suspend);
onPress("more", start);
byId("report").onclick = () => {
  byId("fault").value = faults.get(shown.id) ?? "";
  byId("reporting").showModal();
};
byId("fault").oninput = () => faults.set(shown.id, byId("fault").value);
byId("report-form").onsubmit = report;
byId("entry").onsubmit = check;

addEventListener("keydown", (event) => {
  if (event.altKey || byId("reporting").open) return;
  const key = event.key.toLowerCase();
  if (event.ctrlKey || event.metaKey) {
    // Letters are text while a number is being typed, so undo has this second way in.
    const undoes = key === "z" && !event.repeat && !(stage === "entry" && byId("typed").value);
    if (undoes && byId("undo").offsetParent) {
      event.preventDefault();
      undo();
    }
    return;
  }
  // A held key must not go on to press, or type into, whatever its first stroke brought up.
  if (event.repeat && key in KEYS) return event.preventDefault();
  const activates = key === " " || key === "enter";
  if (event.target.closest(activates ? "a, button, input, summary" : "input")) return;
  const button = KEYS[key]?.map(byId).find((candidate) => candidate.offsetParent);
  if (button) {
    event.preventDefault();
    button.click();
  }
});
watch(trouble);
start();
