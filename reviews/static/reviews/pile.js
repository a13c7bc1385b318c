// The order of a sitting: every card in turn, and each missed one again until it is recalled.
// A turn is { card, again }, and a step remembers the pile as it was, for undo.

export class Pile {
  turns = [];
  steps = [];
  size = 0;

  constructor(cards) {
    this.turns = cards.map((card) => ({ card, again: false }));
    this.size = cards.length;
  }

  get top() {
    return this.turns[0];
  }

  /** Take the top card off. `step` says what was done with it: { recalled }, { suspended } or, until it is marked, neither. */
  advance(step) {
    const [turn, ...rest] = this.turns;
    this.steps.push({ ...step, turn, before: this.turns });
    this.turns = step.recalled === false ? [...rest, { card: turn.card, again: true }] : rest;
  }

  undo() {
    const step = this.steps.pop();
    this.turns = step.before;
    return step;
  }

  /** Only first showings count. */
  get tally() {
    const firsts = this.steps.filter((step) => !step.turn.again && step.recalled !== undefined);
    return { answered: firsts.length, recalled: firsts.filter((step) => step.recalled).length };
  }
}
