// Unsaved work, kept in the browser: for this tab, and for after it is closed.
// Each keeping has a stamp and replaces only the one that it grew from, so no tab overwrites another's work.

import { state } from "./state.js";

const prefix = () => `draft:${state.settings.folder}\n`;
const keyOf = (file, stamp = "") => `${prefix()}${file}\n${stamp}`;

function attempt(action, otherwise = null) {
  try {
    return action();
  } catch {
    return otherwise; // Storage may be full or forbidden.
  }
}

const keysIn = (store, start) => attempt(() => Object.keys(window[store]), []).filter((key) => key.startsWith(start));
const read = (store, key) => attempt(() => JSON.parse(window[store].getItem(key)));

function put(store, key, work) {
  const write = (value) => attempt(() => (window[store].setItem(key, JSON.stringify(value)), true));
  return write(work) || write({ ...work, past: [], future: [] });
}

/** Replaces what was kept under `work.stamp`. Returns the new stamp, or null if the work will not outlast the tab. */
export function keep(file, work) {
  const stamp = `${Date.now()}-${Math.random()}`;
  forget(file, work.stamp);
  put("sessionStorage", keyOf(file), { ...work, stamp });
  return put("localStorage", keyOf(file, stamp), { ...work, stamp }) ? stamp : null;
}

/** This tab's work on the file, or else the latest of any other's. */
export function kept(file) {
  return read("sessionStorage", keyOf(file)) ?? read("localStorage", keysIn("localStorage", keyOf(file)).sort().at(-1));
}

export function forget(file, stamp) {
  attempt(() => sessionStorage.removeItem(keyOf(file)));
  attempt(() => localStorage.removeItem(keyOf(file, stamp)));
}

export function keptFiles() {
  const keys = ["sessionStorage", "localStorage"].flatMap((store) => keysIn(store, prefix()));
  return [...new Set(keys.map((key) => key.slice(prefix().length).split("\n")[0]))].sort();
}
