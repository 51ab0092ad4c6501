// The controls of a form that a game has described. None of them knows what its value means.

import { h } from "./dom.js";
import { button, icon, iconButton } from "./icons.js";
import { labelled, select } from "./parts.js";
import { openPicker } from "./picker.js";
import { send } from "./server.js";
import { redraw, state, warn } from "./state.js";

const change = (keys) => state.draft.change(keys);
const set = (field, value, typed = false) =>
  change({ do: "set", path: field.path, value: value === field.default ? null : value, typed });
const valueOf = (field) => state.draft.valueOf(field) ?? field.default;

function text(field) {
  const oninput = (event) => set(field, event.target.value, true);
  const props = { type: "text", value: valueOf(field), placeholder: field.blank, maxlength: 300, oninput };
  return labelled(field.label, h("input", props), "wide");
}

/** `label` names it where no caption is shown. */
export function stepper(field, label = field.label) {
  const value = valueOf(field);
  const fits = (number) => Number.isInteger(number) && number >= field.least && number <= field.most;
  const step = (by) => {
    const next = Math.min(field.most, Math.max(field.least, (parseInt(valueOf(field)) || 0) + by));
    if (next !== valueOf(field)) set(field, next);
  };
  const oninput = ({ target }) => {
    if (fits(target.valueAsNumber)) set(field, target.valueAsNumber, true);
    else if (field.blank && !target.value && !target.validity.badInput) set(field, null, true);
  };
  const props = { type: "number", min: field.least, max: field.most, placeholder: field.blank, "aria-label": label };
  return h(
    "div.stepper",
    { class: field.default !== null && value !== field.default && "changed" },
    // The arrow keys do the same, so these are left out of the tab order.
    iconButton("less", `Lower ${label}`, () => step(-1), { tabindex: -1, "aria-disabled": value <= field.least }),
    h("input", { ...props, value: Number.isFinite(value) ? value : "", oninput, onblur: () => setTimeout(redraw) }),
    iconButton("add", `Raise ${label}`, () => step(1), { tabindex: -1, "aria-disabled": value >= field.most }),
  );
}

function number(field) {
  return h("div.field", null, h("span.label", { "aria-hidden": true }, field.label), stepper(field));
}

function choices(field, value) {
  const options = field.options.map((option) => [option.value, option.label]);
  const isListed = options.some(([key]) => key === value);
  const blank = field.blank || !value ? [["", field.blank]] : [];
  return [...blank, ...options, ...(value && !isListed ? [[value, value]] : [])];
}

function dropdown(field) {
  const value = valueOf(field) ?? "";
  return labelled(
    field.label,
    select(value, choices(field, value), (chosen) => set(field, chosen)),
  );
}

function side(field) {
  const isSide = (name) => field.options.some((option) => option.value === name);
  const held = () => valueOf(field) ?? [];
  const value = held().find(isSide) ?? "";
  const choose = (chosen) => set(field, [...held().filter((name) => !isSide(name)), chosen].filter(Boolean));
  return labelled(field.label, select(value, choices(field, value), choose));
}

function chip(name, remove) {
  return h("span.chip", null, h("span", null, name), iconButton("close", `Remove ${name}`, remove));
}

function group(field, kind, ...children) {
  return h(
    "div.field",
    { class: kind, role: "group", "aria-label": field.label },
    h("span.label", { "aria-hidden": true }, field.label),
    h("div.chips", { tabindex: -1 }, children),
  );
}

function pick(field) {
  const value = valueOf(field);
  const label = `${field.label}: ${value ?? field.blank}`;
  const open = () => openPicker(field, (chosen) => set(field, chosen));
  return group(
    field,
    "",
    h(
      "button.picked",
      { type: "button", class: value && "changed", "aria-label": label, onclick: open },
      value ?? field.blank,
    ),
    value && iconButton("close", `Clear ${field.label}`, () => set(field, null)),
  );
}

function list(field) {
  const add = () => openPicker(field, (value) => change({ do: "append", path: field.path, value }));
  const chips = field.value.map((name, index) =>
    chip(name, () => change({ do: "remove", path: [...field.path, index] })),
  );
  const props = { type: "button", "aria-label": `Add to ${field.label}`, onclick: add };
  // The chips have a parent of their own, so that the button stays in place and keeps its focus.
  return group(field, "full", h("span.held", null, chips), h("button.chip.more", props, icon("add"), "Add"));
}

async function upload(field, input) {
  const [picture] = input.files;
  const { mostBytes } = state.settings;
  try {
    if (picture.size > mostBytes)
      throw new Error(`${picture.name} is larger than the limit of ${mostBytes / 2 ** 20} MB.`);
    const query = new URLSearchParams({ file: state.draft.file, name: picture.name });
    await set(field, (await (await send(`portrait?${query}`, picture)).json()).image);
  } catch (problem) {
    warn(problem);
  }
  input.value = "";
}

function image(field) {
  const value = valueOf(field);
  const onchange = ({ target }) => target.files.length && upload(field, target);
  const input = h("input.unseen", { type: "file", accept: "image/jpeg,image/png,image/webp", onchange });
  return group(
    field,
    "",
    h("label.button", null, input, value ? "Change portrait" : "Add a portrait"),
    value && iconButton("remove", "Remove the portrait", () => set(field, null)),
  );
}

function append(field) {
  return button(field.label, () => change({ do: "append", path: field.path, value: field.default }), { icon: "add" });
}

const CONTROLS = { text, number, select: dropdown, side, pick, list, image, append };

export function control(field) {
  return CONTROLS[field.kind](field);
}

export function form(fields) {
  return fields.length > 0 && h("div.fields", null, fields.map(control));
}

export function section({ title, hint, removes, fields }) {
  if (!title) return h("div.section", null, form(fields));
  return h(
    "div.section",
    { role: "group", "aria-label": title },
    h(
      "div.section-head",
      null,
      h("h3", null, title),
      removes && iconButton("remove", `Remove ${title}`, () => change({ do: "remove", path: removes })),
    ),
    hint && h("p.hint", null, hint),
    form(fields),
  );
}
