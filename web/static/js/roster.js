// The roster: its settings, its lines with their prices and faults, and the profiles written in its file.

import { openDesigner, openLine, startDesign } from "./cards.js";
import { h } from "./dom.js";
import { form, stepper } from "./fields.js";
import { button, iconButton } from "./icons.js";
import { capital, faultList, figures } from "./parts.js";
import { saveCopy } from "./saving.js";
import { notify, redraw } from "./state.js";

export function roster(draft) {
  const { view } = draft;
  const { noun } = view.game;
  return h(
    "section.roster",
    { "aria-label": capital(noun), tabindex: -1 },
    h("div.panel", null, form(view.fields), faultList(view.faults), faultList(view.fileFaults, { inFile: true })),
    h("div.title-row", null, h("h2", null, `Your ${noun}`), figures(view.figures, "figures")),
    view.lines.length
      ? h(
          "ol.lines",
          null,
          view.lines.map((line, index) => lineView(draft, line, index)),
        )
      : h(
          "div.empty.panel",
          null,
          h("p", null, `This ${noun} has no models yet.`),
          button("Find a profile", () => findProfile(draft), { icon: "add" }),
        ),
    view.profiles.length > 0 &&
      h(
        "div",
        null,
        h("div.title-row", null, h("h2", null, "Profiles in this file")),
        h(
          "ul.lines",
          null,
          view.profiles.map((profile, index) => profileView(draft, profile, index)),
        ),
      ),
    h(
      "div.file-fields",
      null,
      form(view.fileFields.filter((field) => field.value.length || field.path[0] === "include")),
      draft.version && button("Save as…", () => saveCopy(draft), { icon: "save" }),
    ),
  );
}

export function findProfile(draft) {
  draft.browsing.tab = "profiles";
  redraw();
  document.getElementById("search").focus();
}

const isFaulty = ({ faults }) => faults.some((fault) => fault.severity === "error");

async function remove(draft, name, change) {
  if (await draft.change(change)) notify(`Removed ${name}. Undo brings it back.`);
}

function lineView(draft, line, index) {
  const title = line.name || line.profile;
  const path = ["roster", "members", index];
  const faults = [...line.faults, ...(draft.view.profiles[line.own]?.faults ?? [])];
  return h(
    "li.line.panel",
    { class: isFaulty({ faults }) && "faulty", "aria-label": title },
    h(
      "div.line-head",
      null,
      h(
        "div.about",
        null,
        h("h3", null, h("button.name", { type: "button", onclick: () => openLine(index) }, title)),
        line.name && h("span.hint", null, line.profile),
        figures(line.stats),
        line.note && h("p.note", null, line.note),
      ),
      h(
        "div.tools",
        null,
        stepper(line.count, `count of ${title}`),
        iconButton("card", `Name, portrait and card of ${title}`, () => openLine(index)),
        designButton(line, index, title),
        iconButton("remove", `Remove ${title}`, () => remove(draft, title, { do: "remove", path })),
      ),
      h("span.cost", { title: draft.view.game.unit }, line.cost ?? "?"),
    ),
    form(line.fields),
    faultList(faults),
  );
}

function designButton({ own, design }, index, title) {
  if (own !== null) return iconButton("edit", `Edit the profile of ${title}`, () => openDesigner(own));
  if (design) return iconButton("edit", `${design.label}: ${title}`, () => startDesign(design, { line: index }));
  return h("span.gap");
}

function profileView(draft, profile, index) {
  const { name } = profile;
  return h(
    "li.line.panel.own",
    { class: isFaulty(profile) && "faulty" },
    h(
      "div.line-head",
      null,
      h(
        "div.about",
        null,
        h("h3", null, h("button.name", { type: "button", onclick: () => openDesigner(index) }, name || "Unnamed")),
      ),
      h(
        "div.tools",
        null,
        iconButton("edit", `Edit ${name}`, () => openDesigner(index)),
        iconButton("remove", `Delete the profile ${name}`, () =>
          remove(draft, name, { do: "remove-profile", profile: index }),
        ),
      ),
      h("span.cost", null, profile.cost ?? "?"),
    ),
    // Those of a profile in play stand beside its line.
    !draft.view.lines.some((line) => line.own === index) && faultList(profile.faults),
  );
}
