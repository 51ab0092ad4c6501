// The dialogs that show a real card: of a profile on offer, of a model in the roster, and of a profile being designed.

import { openDialog } from "./dialogs.js";
import { h } from "./dom.js";
import { control, form, section } from "./fields.js";
import { button } from "./icons.js";
import { faultList, labelled, problemBox, reasonAgainst } from "./parts.js";
import { Latest } from "./server.js";
import { notify, redraw, state } from "./state.js";

function cardView(preview, subject) {
  const { draft } = state;
  if (!draft.waiting.length) preview.want({ ...draft.keys, subject });
  const faces = preview.problem ? [] : preview.answer?.faces;
  const isStale = preview.isWaiting || draft.waiting.length > 0;
  return h(
    "div.preview",
    { role: "group", "aria-label": "The card", "aria-busy": isStale, tabindex: 0 },
    h(
      "div.faces",
      null,
      faces?.map((face) => h("img.face", { src: face.image, alt: face.label })) ??
        h("p.face", null, "Drawing the card…"),
    ),
    problemBox(preview.problem),
  );
}

export async function addMember({ name, member, include }) {
  const { draft } = state;
  if (!(await draft.change({ do: "add-member", member, include }))) return;
  notify(`Added ${name}.`);
  const index = draft.view.lines.findLastIndex((line) => line.profile === name);
  document.querySelectorAll("ol.lines > li")[index]?.scrollIntoView({ block: "nearest" });
}

/** `line`, if given, is recast with the new profile. */
export async function startDesign(design, { line = null, include = "" } = {}) {
  const { draft } = state;
  if (await draft.change({ do: "design", record: design.record, line, include }))
    openDesigner(draft.view.profiles.length - 1);
}

export function openOffer(offer) {
  const preview = new Latest("preview", redraw);
  openDialog("offer", (close) => ({
    title: offer.name,
    body: [reasonAgainst(offer), cardView(preview, { member: offer.member, include: offer.include })],
    footer: [
      offer.design && button(offer.design.label, () => (close(), startDesign(offer.design, offer)), { icon: "edit" }),
      button(`Add to ${state.draft.view.game.noun}`, () => (close(), addMember(offer)), {
        icon: "add",
        class: "primary",
      }),
    ],
  }));
}

export function openLine(index) {
  const preview = new Latest("preview", redraw);
  const { draft } = state;
  const move = async (by) => {
    const to = index + by;
    if (draft.view.lines[to] && (await draft.change({ do: "move", line: index, to }))) index = to;
    redraw();
  };
  openDialog("workbench", (close) => {
    const line = draft.view.lines[index];
    const [first, ...rest] = line?.sections ?? [];
    return (
      line && {
        title: line.name || line.profile,
        body: [
          h(
            "div.forms",
            null,
            section(first),
            line.fields.length > 0 && h("div.section", null, form(line.fields)),
            faultList(line.faults),
            h("div", null, rest.map(section)),
          ),
          h("div.result", null, cardView(preview, { line: index })),
        ],
        footer: [
          button("Move up", () => move(-1), { "aria-disabled": index === 0 }),
          button("Move down", () => move(1), { "aria-disabled": index === draft.view.lines.length - 1 }),
          button("Duplicate", () => (close(), draft.change({ do: "copy-member", line: index }))),
          button("Done", close, { class: "primary" }),
        ],
      }
    );
  });
}

function priceList(profile, unit) {
  const step = (words) => {
    const [, label, amount] = words.match(/^(.*): ([-+]?\d+)$/) ?? [null, words, ""];
    return h("li", { class: !amount && "formula" }, h("span", null, label), h("b", null, amount.replace("-", "−")));
  };
  return h(
    "div.price",
    { role: "group", "aria-label": "Price" },
    h("ul", null, profile.working.map(step)),
    h("p.sum", { role: "status" }, h("span", null, "Price"), h("b", null, `${profile.cost ?? "?"} ${unit}`)),
  );
}

export function openDesigner(index) {
  const preview = new Latest("preview", redraw);
  const { draft } = state;
  openDialog("workbench designer", (close) => {
    const { profiles, lines, game } = draft.view;
    const profile = profiles[index];
    if (!profile) return null;
    const renaming = draft.waiting.findLast((change) => change.do === "rename-profile");
    const onchange = (event) => draft.change({ do: "rename-profile", profile: index, value: event.target.value });
    const name = h("input", { type: "text", value: renaming?.value ?? profile.name, maxlength: 300, onchange });
    const add = async () => (close(), await draft.settled(), addMember(draft.view.profiles[index]));
    const canAdd = profile.member && !lines.some((line) => line.own === index);
    return {
      title: profile.name,
      body: [
        h(
          "div.forms",
          null,
          h("div.section", null, h("div.fields", null, labelled("Name", name, "wide"), control(profile.portrait))),
          profile.sections.map(section),
          !profile.sections.length && h("p.hint", null, "The rest of this profile is written in its file."),
        ),
        h(
          "div.result",
          null,
          priceList(profile, game.unit),
          faultList(profile.faults),
          profile.member && cardView(preview, { member: profile.member }),
        ),
      ],
      footer: [
        h(
          "p.running",
          { "aria-hidden": true, class: profile.faults.length > 0 && "faulty" },
          `${profile.cost ?? "?"} ${game.unit}`,
        ),
        button("Undo", () => draft.undo(), { icon: "undo", "aria-disabled": !draft.past.length }),
        canAdd && button(`Add to ${game.noun}`, add, { class: "primary" }),
        button("Done", close, { class: !canAdd && "primary" }),
      ],
    };
  });
}
