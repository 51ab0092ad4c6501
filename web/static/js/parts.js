// Small pieces that several views show.

import { h } from "./dom.js";
import { button, icon, iconButton } from "./icons.js";
import { setNotice, state } from "./state.js";

export const capital = (word) => word[0].toUpperCase() + word.slice(1);
export const plural = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
export const signed = (number) => (number > 0 ? `+${number}` : String(number).replace("-", "−"));
const searchable = (text) =>
  text
    .normalize("NFKD")
    .replace(/[\p{M}'’-]/gu, "")
    .toLowerCase();

export function matches(search, ...texts) {
  const text = searchable(texts.join(" "));
  return searchable(search)
    .split(/\s+/)
    .every((word) => text.includes(word));
}

/** Those whose name matches come before those whose rules do. */
export function searched(items, search, nameOf) {
  const found = items.filter((item) => matches(search, nameOf(item), item.group, item.text));
  const isNamed = (item) => matches(search, nameOf(item));
  return [...found.filter(isNamed), ...found.filter((item) => !isNamed(item))];
}

export function grouped(items) {
  const groups = new Map();
  for (const item of items) groups.set(item.group, [...(groups.get(item.group) ?? []), item]);
  return [...groups];
}

export function withCode(text) {
  return text.split("`").map((part, index) => (index % 2 ? h("code", null, part) : part));
}

export function figures(pairs, kind = "stats") {
  const pair = ([label, value]) => h("div", null, h("dt", null, label), h("dd", null, value));
  return pairs.length > 0 && h(`dl.${kind}`, null, pairs.map(pair));
}

export function reasonAgainst({ reason, caution, over }) {
  const words = reason || caution;
  if (words) return h("p.reason", { class: !reason && "over" }, icon("warning"), h("span", null, `If added: ${words}`));
  return over > 0 && h("p.reason.over", null, `${over} over the limit`);
}

/** With `inFile`, each says where it is. Otherwise advice about keys is left out, since a control does that. */
export function faultList(faults, { inFile = false } = {}) {
  const allow = (fault) => state.draft.change({ do: "append", path: ["allow"], value: fault.code });
  const item = (fault) =>
    h(
      `li.fault.${fault.severity}`,
      { tabindex: -1 },
      icon("warning"),
      h(
        "p",
        null,
        inFile && h("b", null, `${fault.where}: `),
        withCode(fault.message),
        " ",
        (inFile || !fault.fix.includes("`")) && withCode(fault.fix),
        fault.rule && h("cite", null, ` ${fault.rule}`),
      ),
      fault.allowable && button("Allow", () => allow(fault), { class: "quiet", title: "Allow as a house rule" }),
    );
  return faults.length > 0 && h("ul.faults", null, faults.map(item));
}

export function problemBox(problem) {
  const words = problem && [
    problem.message && h("p.fault.error", null, icon("warning"), h("span", null, withCode(problem.message))),
    faultList(problem.faults ?? [], { inFile: true }),
  ];
  return h("div.problem", { role: "alert" }, words);
}

export function noticeBox() {
  const { notice } = state;
  const problem = notice?.isProblem ? notice : null;
  return h(
    "div.notices",
    null,
    h("div", { role: "status" }, notice && !problem && h("p.toast", null, icon("check"), notice.message)),
    h(
      "div",
      { class: problem && "trouble" },
      problemBox(problem),
      problem && iconButton("close", "Dismiss", () => setNotice(null)),
    ),
  );
}

export function labelled(label, control, kind = "") {
  return h("label.field", { class: kind }, h("span.label", null, label), control);
}

export function select(value, options, onchange, props = {}) {
  const items = options.map(([key, label]) => h("option", { value: key }, label));
  return h("select", { value, onchange: (event) => onchange(event.target.value), ...props }, items);
}

export function checkbox(label, checked, onchange) {
  const box = h("input", { type: "checkbox", checked, onchange: (event) => onchange(event.target.checked) });
  return h("label.check", null, box, label);
}

export function submitting(action) {
  return (event) => {
    event.preventDefault();
    action();
  };
}
