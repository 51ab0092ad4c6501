// The first page: start a roster, paste one, or open one of the folder's.

import { openDialog } from "./dialogs.js";
import { h } from "./dom.js";
import { button, icon, iconButton } from "./icons.js";
import { faultList, labelled, plural, problemBox, select, submitting } from "./parts.js";
import { ask } from "./server.js";
import { redraw, state, warn } from "./state.js";
import { forget, keep, kept, keptFiles } from "./storage.js";

const start = { game: null, name: "", limit: null, list: "" };
const addressOf = (file) => `#${encodeURIComponent(file)}`;

export function home({ games, files, folder }) {
  const drafts = keptFiles().map((file) => ({ ...kept(file)?.summary, file, isUnsaved: true }));
  const others = files.filter(({ file }) => !drafts.some((draft) => draft.file === file));
  const rosters = [...drafts, ...others.filter((file) => !file.homebrew)];
  const homebrew = others.filter((file) => file.homebrew);
  return h(
    "div.home",
    { key: "home" },
    h(
      "header.bar",
      null,
      h("img", { src: "logo.svg", alt: "", width: 36, height: 36 }),
      h("h1", null, "Cardwright"),
      h("p", null, "Build it, check it, print it."),
    ),
    h(
      "main",
      { tabindex: -1 },
      newRoster(games),
      h(
        "section",
        { "aria-labelledby": "files-title" },
        h("h2", { id: "files-title" }, "Your rosters"),
        h("p.hint.folder", null, folder),
        rosters.length
          ? h("ul.files.panel", null, rosters.map(fileRow))
          : h("p.empty.panel", null, "Rosters that you save will be listed here."),
        homebrew.length > 0 && [h("h2", null, "Homebrew"), h("ul.files.panel", null, homebrew.map(fileRow))],
      ),
    ),
  );
}

function newRoster(games) {
  const game = (start.game ??= games[0]);
  const choose = (each) => (Object.assign(start, { game: each, limit: null }), redraw());
  const gameChoice = (each) =>
    h(
      "label.game-choice",
      null,
      h("input", { type: "radio", name: "game", checked: each.id === game.id, onchange: () => choose(each) }),
      h("b", null, each.title),
      h("span.hint", null, `A ${each.noun}, priced in ${each.unit}`),
    );
  const limit = start.limit ?? game.limit;
  const create = async () => {
    const keys = {
      game: game.id,
      name: start.name.trim() || `New ${game.noun}`,
      limit: Number(start.limit ?? game.limit) || null,
    };
    await ask("new", { ...keys, taken: keptFiles() }).then(begin, warn);
  };
  const typed = (key) => (event) => (start[key] = event.target.value);
  return h(
    "section",
    { "aria-labelledby": "new-title" },
    h("h2", { id: "new-title" }, "Start a roster"),
    h(
      "form.panel",
      { onsubmit: submitting(create) },
      h("fieldset.games", null, h("legend.label", null, "Game"), games.map(gameChoice)),
      h(
        "div.fields",
        null,
        labelled(
          "Name",
          h("input", {
            type: "text",
            value: start.name,
            maxlength: 300,
            placeholder: `New ${game.noun}`,
            oninput: typed("name"),
          }),
          "wide",
        ),
        labelled(
          `Limit in ${game.unit}`,
          h("input", { type: "number", value: limit, min: 1, max: 100000, oninput: typed("limit") }),
        ),
      ),
      h(
        "div.actions",
        null,
        button("Paste a list", () => openImport(games), { icon: "paste" }),
        button("Start building", null, { type: "submit", class: "primary" }),
      ),
    ),
  );
}

function begin({ file, text, notes = [] }) {
  Object.assign(start, { name: "", list: "" });
  state.started = { file, text, notes };
  keep(file, { text });
  location.hash = addressOf(file);
}

function openImport(games) {
  let problem = null;
  const read = async () => {
    try {
      begin(await ask("import", { game: start.game.id, text: start.list, taken: keptFiles() }));
    } catch (refusal) {
      problem = refusal;
      redraw();
    }
  };
  const chooseGame = (id) => (
    Object.assign(start, { game: games.find((game) => game.id === id), limit: null }),
    redraw()
  );
  const list = {
    rows: 12,
    value: start.list,
    spellcheck: "false",
    "data-first": true,
    oninput: (event) => (start.list = event.target.value),
  };
  openDialog("importing", (close) => ({
    title: "Paste a list",
    body: [
      labelled(
        "Game",
        select(
          start.game.id,
          games.map((game) => [game.id, game.title]),
          chooseGame,
        ),
        "wide",
      ),
      labelled("The list, as it was posted", h("textarea", list), "wide"),
      problemBox(problem),
    ],
    footer: [button("Cancel", close), button("Import", read, { class: "primary" })],
  }));
}

export function showImportNotes(notes) {
  openDialog("importing", (close) => ({
    title: "Imported, with notes",
    body: h("div", { role: "group", "aria-label": "Notes", tabindex: 0 }, faultList(notes, { inFile: true })),
    footer: button("Done", close, { class: "primary", "data-first": true }),
  }));
}

function fileRow({ file, name, game, total, limit, errors, isUnsaved }) {
  const discard = () =>
    confirm(`Discard the unsaved changes to ${name || file}?`) && (forget(file, kept(file)?.stamp), redraw());
  return h(
    "li.option",
    null,
    h(
      "div.about",
      null,
      h("a.name", { href: addressOf(file) }, name || file),
      isUnsaved && h("span.badge", null, "Unsaved"),
      errors > 0 && h("span.badge.faulty", null, icon("warning"), plural(errors, "fault")),
      h("p.text", null, [game?.title, name && file].filter(Boolean).join(" · ")),
    ),
    total != null && h("span.cost", null, total, limit && h("small", null, ` / ${limit}`)),
    isUnsaved && iconButton("remove", `Discard the changes to ${name || file}`, discard),
  );
}
