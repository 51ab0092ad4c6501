// The builder's frame: the total and the commands, above the profiles and the roster.

import { catalogue } from "./catalogue.js";
import { h } from "./dom.js";
import { button, icon, iconButton } from "./icons.js";
import { capital, plural } from "./parts.js";
import { openPrinting } from "./printing.js";
import { roster } from "./roster.js";
import { save } from "./saving.js";
import { redraw, state } from "./state.js";

export function editor(draft) {
  const { view, browsing } = draft;
  const tab = (name, label) =>
    h(
      "button",
      { type: "button", "aria-pressed": browsing.tab === name, onclick: () => ((browsing.tab = name), redraw()) },
      label,
    );
  return h(
    "div.editor",
    { key: draft, "data-tab": browsing.tab, "data-settled": String(!draft.waiting.length) },
    h(
      "header.bar",
      null,
      h("a.icon-button", { href: "#", "aria-label": "All rosters", title: "All rosters" }, icon("back")),
      h(
        "div.heading",
        null,
        h("h1", null, view.name || draft.file),
        h(
          "p",
          null,
          h("span.game", null, `${view.game.title} · `),
          `${draft.file} · `,
          h("span.saved", null, draft.isUnsaved ? "Unsaved" : "Saved"),
        ),
      ),
      total(draft),
      h(
        "div.commands",
        null,
        iconButton("undo", "Undo", () => draft.undo(), { "aria-disabled": !draft.past.length }),
        iconButton("redo", "Redo", () => draft.redo(), { "aria-disabled": !draft.future.length }),
        button("Save", () => save(draft), { icon: "save" }),
        button("Print", () => openPrinting(draft), {
          icon: "print",
          class: "primary",
          "aria-busy": state.jobs.size > 0,
        }),
      ),
    ),
    h("main.panes", null, catalogue(draft), roster(draft)),
    h(
      "nav.tabs",
      { "aria-label": "Views" },
      tab("profiles", "Add models"),
      tab("roster", `${capital(view.game.noun)} (${view.lines.length})`),
    ),
  );
}

function showFirstFault(draft) {
  draft.browsing.tab = "roster";
  redraw();
  const fault = document.querySelector(".roster .fault.error");
  fault?.scrollIntoView({ block: "center" });
  fault?.focus({ preventScroll: true });
}

function total(draft) {
  const { total, limit, errors, lines, game } = draft.view;
  const verdict = errors ? [icon("warning"), plural(errors, "fault")] : lines.length ? [icon("check"), "Legal"] : [];
  return h(
    "div.total",
    { class: errors > 0 && "faulty" },
    h(
      "p",
      { role: "status", "aria-label": "Total" },
      h("span", null, h("b", null, total ?? "?"), limit ? ` / ${limit} ${game.unit}` : ` ${game.unit}`),
      " ",
      errors
        ? h("button.verdict", { type: "button", title: "Show the first", onclick: () => showFirstFault(draft) }, verdict)
        : h("span.verdict", null, verdict),
    ),
    limit && h("progress", { max: limit, value: total ?? 0, "aria-hidden": true }),
  );
}
