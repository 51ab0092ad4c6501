// Follows the address: `#FILE` is the builder for that file, and no fragment is the first page.

import { dialogViews } from "./dialogs.js";
import { h } from "./dom.js";
import { Draft } from "./draft.js";
import { editor } from "./editor.js";
import { home, showImportNotes } from "./home.js";
import { noticeBox } from "./parts.js";
import { findProfile } from "./roster.js";
import { save } from "./saving.js";
import { ask } from "./server.js";
import { redraw, show, state, warn } from "./state.js";

function page() {
  const { draft } = state;
  document.title = draft ? `${draft.view.name || draft.file} · Cardwright` : "Cardwright";
  return [
    draft ? editor(draft) : state.home && home(state.home),
    h("aside", { "aria-label": "Messages" }, !state.dialogs.length && noticeBox()),
    h("div", null, dialogViews()),
  ];
}

async function follow() {
  const address = location.hash;
  let next = { draft: null, notice: null };
  try {
    state.settings ??= await ask("settings");
    if (address.length > 1) next.draft = await Draft.open(decodeURIComponent(address.slice(1)), state.started);
  } catch (problem) {
    next.problem = problem;
  }
  if (!next.draft) next.home = await ask("home").catch((problem) => ((next.problem = problem), null));
  if (address !== location.hash) return;
  if (next.problem && !next.problem.isOffline) history.replaceState(null, "", location.pathname);
  const { problem, ...changes } = next;
  const notes = state.started?.notes;
  Object.assign(state, changes, { dialogs: [], started: null });
  if (problem) warn(problem);
  else if (notes?.length) showImportNotes(notes);
  else if (next.draft?.warnings.length) warn({ faults: next.draft.warnings });
  else redraw();
}

/** The player may have been changing files in a text editor, or in another tab. */
async function catchUp() {
  if (state.dialogs.length) return;
  if (state.draft) return state.draft.refresh();
  state.home = await ask("home").catch(() => state.home);
  redraw();
}

function shortcut(event) {
  const { draft } = state;
  if (!draft || event.altKey) return null;
  const isTyping = event.target.matches("textarea, input[type=text], input[type=search], input[type=number]");
  const isAlone = !state.dialogs.length;
  if (!event.ctrlKey && !event.metaKey) return event.key === "/" && !isTyping && isAlone && (() => findProfile(draft));
  // By position too, for keyboards that are not Latin.
  const key = /^[a-z]$/i.test(event.key) ? event.key.toLowerCase() : event.code.replace("Key", "").toLowerCase();
  if (key === "s") return () => state.dialogs.some((dialog) => dialog.kind === "small") || save(draft);
  if (isTyping || state.dialogs.some((dialog) => dialog.kind === "picker")) return null;
  if (key === "z" && !event.shiftKey) return () => draft.undo();
  return (key === "z" || key === "y") && (() => draft.redo());
}

addEventListener("keydown", (event) => {
  const action = shortcut(event);
  if (!action) return;
  event.preventDefault();
  action();
});
addEventListener("beforeunload", (event) => {
  document.activeElement?.blur(); // A name that is being typed is kept as its field is left.
  if (state.draft?.wouldBeLost) event.preventDefault();
});
addEventListener("hashchange", follow);
addEventListener("focus", catchUp);
show(page);
follow();
