// The roster being edited. It is the file's text: the server applies each change to it, and says what to show.

import { ask, Latest } from "./server.js";
import { notify, redraw, setNotice, state, warn } from "./state.js";
import { forget, keep, kept } from "./storage.js";

const STEPS_KEPT = 100;
const RETRY_MS = 2000;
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
  warnings = [];
  offers = new Latest("offers", redraw);
  browsing = { search: "", filters: {}, legalOnly: false, tab: "roster" };
  #work = Promise.resolve();
  #lastTyped = null;
  #retry = 0;

  /** `saved` is the text on disk at `version`; both are null for a new roster. `waiting` are changes not yet made. */
  constructor({ file, text, saved = null, version = null, past = [], future = [], waiting = [], stamp = null }) {
    Object.assign(this, { file, text, saved, version, past, future, waiting, stamp });
  }

  /** `started` is a new roster, for a browser that could not keep it. */
  static async open(file, started) {
    let work = kept(file) ?? (started?.file === file && started);
    if (!work) {
      work = await ask("open", { file });
      work.saved = work.text;
    }
    const draft = new Draft({ ...work, file });
    draft.warnings = work.warnings ?? [];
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
    return this.isUnsaved && !this.stamp;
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
    return this.#queue(() => this.#step({ isUndo: true }));
  }

  redo() {
    return this.#queue(() => this.#step({ isUndo: false }));
  }

  /** Resolves once every change so far is in `text`. */
  settled() {
    return this.#queue(() => this.#applyWaiting());
  }

  /** With `newFile`, no file is written over. */
  save(newFile = null) {
    return this.#inTurn(async () => {
      await this.#applyWaiting();
      const [file, text] = [newFile ?? this.file, this.text];
      const { version } = await ask("save", { file, text, version: newFile ? null : this.version });
      forget(this.file, this.stamp);
      Object.assign(this, { file, version, saved: text });
      this.#lastTyped = null; // So that Undo can stop at what was saved.
      this.#keep();
    });
  }

  /** Take the file as it now is on disk. Undo brings back what the page had. */
  reopen() {
    return this.#queue(async () => this.#load(await ask("open", { file: this.file })));
  }

  /** Catch up with files that were changed elsewhere: this one, unless it has unsaved work, and its homebrew. */
  refresh() {
    return this.#queue(async () => {
      const opened = this.version && (await ask("open", { file: this.file }).catch(() => null));
      if (opened && opened.version !== this.version && (!this.isUnsaved || opened.text === this.text)) {
        if (await this.#load(opened)) notify(`Loaded ${this.file}, which has changed on disk.`);
      } else {
        this.view = (await ask("edit", this.keys)).view;
      }
      this.offers.want(this.keys, { again: true });
      if (state.notice?.isOffline) setNotice(null);
      else redraw();
    });
  }

  async #load({ text, version }) {
    const answer = await ask("edit", { file: this.file, text });
    if (this.waiting.length) return false; // Those changes count lines as the page shows them.
    this.#remember({}, text);
    Object.assign(this, { version, saved: text });
    this.#take(answer);
    return true;
  }

  /** One thing is done at a time, so that each starts from the last one's text and version. */
  #inTurn(task) {
    const done = this.#work.then(task);
    this.#work = done.catch(() => {});
    return done;
  }

  #queue(task) {
    return this.#inTurn(task).catch(warn);
  }

  #retryLater() {
    clearTimeout(this.#retry);
    const retry = () => state.draft === this && this.#inTurn(() => this.#applyWaiting()).catch(() => {});
    this.#retry = setTimeout(retry, RETRY_MS);
  }

  async #applyWaiting() {
    while (this.waiting.length) {
      const [change] = this.waiting;
      let answer;
      try {
        answer = await ask("edit", { ...this.keys, change });
      } catch (problem) {
        if (problem.isOffline) {
          this.#retryLater();
          throw problem;
        }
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

  async #step({ isUndo }) {
    await this.#applyWaiting();
    const [from, to] = isUndo ? [this.past, this.future] : [this.future, this.past];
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
    const { text, saved, version, past, future, waiting, view, stamp } = this;
    if (!this.isUnsaved) return forget(this.file, stamp);
    const summary = { name: view.name, game: view.game, total: view.total, limit: view.limit, errors: view.errors };
    this.stamp = keep(this.file, { text, saved, version, past, future, waiting, summary, stamp });
  }
}
