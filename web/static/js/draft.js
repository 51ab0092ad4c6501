// The roster being edited. It is the file's text: the server applies each change to it, and says what to show.

import { ask, Latest } from "./server.js";
import { redraw, setNotice, state, warn } from "./state.js";
import { forget, keep, kept } from "./storage.js";

const STEPS_KEPT = 100;
const samePath = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** Until an earlier removal is drawn, the page counts lines as they were. Null if the change's own line is going. */
function renumbered(change, earlier) {
  if (!change || change.do === "add-member") return change;
  if (earlier.do !== "remove") return ["move", "remove-profile"].includes(earlier.do) ? null : change;
  const depth = earlier.path.length - 1;
  if (!change.path) return change.line == null && change.profile == null ? change : null;
  if (!samePath(change.path.slice(0, depth), earlier.path.slice(0, depth))) return change;
  const [index, gone] = [change.path[depth], earlier.path[depth]];
  if (index === gone) return null;
  return index > gone ? { ...change, path: change.path.with(depth, index - 1) } : change;
}

export class Draft {
  view = null;
  offers = new Latest("offers", redraw);
  browsing = { search: "", filters: {}, legalOnly: false, tab: "roster" };
  #work = Promise.resolve();
  #lastTyped = null;
  #isKept = true;

  /** `saved` is the text on disk at `version`; both are null for a new roster. `waiting` are changes not yet made. */
  constructor({ file, text, saved = null, version = null, past = [], future = [], waiting = [] }) {
    Object.assign(this, { file, text, saved, version, past, future, waiting });
  }

  /** `started` is a new roster, for a browser that could not keep it. */
  static async open(file, started) {
    let work = kept(file) ?? (started?.file === file && started);
    if (!work) {
      const { text, version } = await ask("open", { file });
      work = { text, saved: text, version };
    }
    const draft = new Draft({ ...work, file });
    draft.#take(await ask("edit", draft.keys));
    if (!draft.view.lines.length) draft.browsing.tab = "profiles";
    draft.#queue(() => draft.#applyWaiting());
    return draft;
  }

  get keys() {
    return { file: this.file, text: this.text };
  }

  get isUnsaved() {
    return this.text !== this.saved || this.waiting.length > 0;
  }

  get wouldBeLost() {
    return this.isUnsaved && !this.#isKept;
  }

  /** A field's value, counting a change that is still on its way. */
  valueOf(field) {
    const change = this.waiting.findLast((each) => each.do === "set" && samePath(each.path, field.path));
    return change ? change.value : field.value;
  }

  /** Resolves to whether it was made. Changes that are `typed` into one field in a row are undone together. */
  async change(change) {
    change = this.waiting.reduce(renumbered, change);
    if (!change) return false;
    const last = this.waiting.length > 1 ? this.waiting.at(-1) : null;
    if (change.typed && last?.typed && samePath(last.path, change.path)) this.waiting.pop();
    this.waiting.push(change);
    this.#keep();
    redraw();
    await this.#queue(() => this.#applyWaiting());
    return Boolean(change.isMade);
  }

  undo() {
    return this.#queue(() => this.#step(this.past, this.future));
  }

  redo() {
    return this.#queue(() => this.#step(this.future, this.past));
  }

  /** Resolves once every change so far is in `text`. */
  settled() {
    return this.#queue(() => this.#applyWaiting());
  }

  async save(file = this.file) {
    await this.settled();
    const { text } = this;
    const { version } = await ask("save", { file, text, version: file === this.file ? this.version : null });
    forget(this.file);
    Object.assign(this, { file, version, saved: text });
    this.#keep();
  }

  /** Take the file as it now is on disk. Undo brings back what the page had. */
  async reopen() {
    const { text, version } = await ask("open", { file: this.file });
    const answer = await ask("edit", { file: this.file, text });
    this.past.push(this.text);
    Object.assign(this, { version, saved: text, future: [] });
    this.#take(answer);
  }

  #queue(task) {
    this.#work = this.#work.then(task).catch(warn);
    return this.#work;
  }

  async #applyWaiting() {
    while (this.waiting.length) {
      const [change] = this.waiting;
      let answer;
      try {
        answer = await ask("edit", { ...this.keys, change });
      } catch (problem) {
        if (problem.isOffline) throw problem;
        this.waiting.shift();
        this.#keep();
        warn(problem);
        continue;
      }
      this.waiting.shift();
      change.isMade = true;
      this.#remember(change, answer.text);
      this.#take(answer);
    }
  }

  #remember(change, text) {
    if (text === this.text) return;
    if (!change.typed || !samePath(change.path, this.#lastTyped))
      this.past = [...this.past, this.text].slice(-STEPS_KEPT);
    this.#lastTyped = change.typed ? change.path : null;
    this.future = [];
  }

  async #step(from, to) {
    if (!from.length) return;
    const answer = await ask("edit", { file: this.file, text: from.at(-1) });
    from.pop();
    to.push(this.text);
    this.#lastTyped = null;
    this.#take(answer);
  }

  #take({ text, view }) {
    Object.assign(this, { text, view });
    this.#keep();
    if (!this.waiting.length) this.offers.want(this.keys);
    if (state.notice?.isProblem) setNotice(null);
    else redraw();
  }

  #keep() {
    const { text, saved, version, past, future, waiting, view } = this;
    if (!this.isUnsaved) return forget(this.file);
    const summary = { name: view.name, game: view.game, total: view.total, limit: view.limit, errors: view.errors };
    this.#isKept = keep(this.file, { text, saved, version, past, future, waiting, summary });
  }
}
