// Choosing among many options: traits, spells, equipment. Each shows its price, and any rule that it would break.

import { openDialog } from "./dialogs.js";
import { h } from "./dom.js";
import { button } from "./icons.js";
import { checkbox, grouped, problemBox, reasonAgainst, searched, signed, submitting } from "./parts.js";
import { Latest } from "./server.js";
import { redraw, state } from "./state.js";

export async function openPicker(field, onChoice) {
  const { draft } = state;
  const options = new Latest("options", redraw);
  const picking = { search: "", legalOnly: false, parameters: {} };
  const update = (keys) => (Object.assign(picking, keys), redraw());

  openDialog("picker", (close) => {
    const choose = (value) => (close(), onChoice(value));
    const all = options.answer?.options;
    const shown = searched(all ?? [], picking.search, (option) => option.label).filter(
      (option) => !picking.legalOnly || !(option.reason || option.over),
    );
    const groups = grouped(shown);
    const typed = field.free && picking.search.trim();
    const chooseFirst = () => {
      if (shown.length && picking.search.trim()) choose(filledIn(shown[0], picking));
      else if (all && typed) choose(typed);
    };
    const search = {
      type: "search",
      "aria-label": "Search",
      placeholder: field.free ? "Search, or type your own" : "Search",
    };
    const oninput = (event) => update({ search: event.target.value });
    return {
      title: field.label,
      body: [
        h(
          "form.search",
          { onsubmit: submitting(chooseFirst) },
          h("input", { ...search, "data-first": true, oninput }),
          all?.some((each) => each.reason || each.over) &&
            checkbox("Legal only", picking.legalOnly, (legalOnly) => update({ legalOnly })),
        ),
        problemBox(options.problem),
        h(
          "div",
          null,
          groups.map(([title, members]) => [
            title && h("h3.group", null, title),
            h(
              "ul.options",
              null,
              members.map((option) => row(option, picking, choose)),
            ),
          ]),
        ),
        !shown.length && !options.problem && h("p.empty", null, all ? emptyWords(all) : "Loading…"),
      ],
      footer: typed && button(`Use “${typed}” as typed`, () => choose(typed)),
    };
  });
  await draft.settled();
  options.want({ ...draft.keys, owner: field.owner, path: field.path });
}

function emptyWords(all) {
  return all.length ? "Nothing matches." : "There is nothing to choose from here.";
}

function filledIn(option, { parameters }) {
  return option.example === null
    ? option.value
    : option.value.replace("{x}", () => parameters[option.value] || option.example);
}

function row(option, picking, choose) {
  const parameter = option.example !== null && {
    type: typeof option.example === "number" ? "number" : "text",
    value: picking.parameters[option.value] ?? option.example,
    "aria-label": `Value for ${option.label}`,
    oninput: (event) => ((picking.parameters[option.value] = event.target.value.trim()), redraw()),
    onkeydown: (event) => event.key === "Enter" && (event.preventDefault(), choose(filledIn(option, picking))),
  };
  // The price was worked out for the example.
  const isPriced = option.change != null && filledIn(option, picking) === filledIn(option, { parameters: {} });
  return h(
    "li.option",
    { key: option.value, class: option.reason && "illegal" },
    h(
      "div.about",
      null,
      h("button.name", { type: "button", onclick: () => choose(filledIn(option, picking)) }, option.label),
      option.text && h("p.text", null, option.text),
      reasonAgainst(option),
    ),
    parameter && h("input.parameter", parameter),
    h("span.cost", null, isPriced && signed(option.change)),
  );
}
