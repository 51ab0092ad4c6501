// Unsaved work, kept in the browser: for this tab, which another tab cannot overwrite, and for after it is closed.

import { state } from "./state.js";

const STORES = ["sessionStorage", "localStorage"];
const prefix = () => `draft:${state.settings.folder}\n`;

function attempt(action, otherwise = null) {
  try {
    return action();
  } catch {
    return otherwise; // Storage may be full or forbidden.
  }
}

/** Returns whether it was kept. */
export function keep(file, work) {
  const put = (store, value) => attempt(() => (window[store].setItem(prefix() + file, JSON.stringify(value)), true));
  return STORES.map((store) => put(store, work) || put(store, { ...work, past: [], future: [] })).some(Boolean);
}

export function kept(file) {
  return STORES.map((store) => attempt(() => JSON.parse(window[store].getItem(prefix() + file)))).find(Boolean);
}

export function forget(file) {
  for (const store of STORES) attempt(() => window[store].removeItem(prefix() + file));
}

export function keptFiles() {
  const keys = STORES.flatMap((store) => attempt(() => Object.keys(window[store]), []));
  return [...new Set(keys)].filter((key) => key.startsWith(prefix())).map((key) => key.slice(prefix().length));
}
