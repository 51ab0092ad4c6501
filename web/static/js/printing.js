// Downloading PDFs. A job goes on after its dialog is closed.

import { openDialog } from "./dialogs.js";
import { h } from "./dom.js";
import { button } from "./icons.js";
import { checkbox, labelled, plural, problemBox, select } from "./parts.js";
import { send } from "./server.js";
import { notify, redraw, state, warn } from "./state.js";

const KINDS = [
  ["roster", "Roster", "The roster sheet, a card for each model, and a glossary."],
  ["tokens", "Tokens", "The tokens that these models call for."],
  ["templates", "Templates", "Measuring sticks and templates, at true size."],
  ["reference", "Reference", "The game's rules and odds on one sheet."],
];
const LAYOUTS = [
  ["duplex", "Two-sided"],
  ["fold", "Fold-over"],
  ["fronts", "Fronts only"],
  ["pages", "A face a page"],
];
const FLIPS = [
  ["long", "Long edge"],
  ["short", "Short edge"],
];
const languageName = (code) => new Intl.DisplayNames(["en"], { type: "language" }).of(code);

let chosen = null;

export function openPrinting(draft) {
  const { settings } = state;
  chosen ??= { ...settings.printing, language: "en", inkSaver: false };
  const job = { force: false, problem: null };
  const choice = (label, key, options) =>
    labelled(
      label,
      select(chosen[key], options, (value) => ((chosen[key] = value), redraw())),
    );

  openDialog("printing", () => {
    const { errors, forcible, lines, game } = draft.view;
    const isReady = lines.length > 0 && (!errors || (forcible && job.force));
    const row = ([kind, title, about]) => {
      const isBusy = state.jobs.has(kind);
      const isOff = isBusy || !(isReady || kind === "reference");
      const props = { class: kind === "roster" && "primary", "aria-disabled": isOff, "aria-busy": isBusy };
      return h(
        "li.option",
        null,
        h("div.about", null, h("b", null, title), h("p.text", null, about)),
        button(isBusy ? "Drawing…" : "Download", () => isOff || download(draft, kind, job), {
          ...props,
          "aria-label": `${isBusy ? "Drawing" : "Download"} ${kind}`,
        }),
      );
    };
    return {
      title: "Print",
      body: [
        h(
          "div.fields",
          null,
          choice("Paper", "paper", Object.entries(settings.papers)),
          choice("Card layout", "layout", LAYOUTS),
          chosen.layout === "duplex" && choice("Printer turns on", "flip", FLIPS),
          settings.languages.length > 1 &&
            choice(
              "Language",
              "language",
              settings.languages.map((code) => [code, languageName(code)]),
            ),
        ),
        checkbox("Ink saver: no filled backgrounds", chosen.inkSaver, (on) => (chosen.inkSaver = on)),
        !lines.length && h("p.hint", null, `Add a model to print the ${game.noun}.`),
        errors > 0 &&
          h(
            "div.fault.error.stacked",
            null,
            h("p", null, `This ${game.noun} has ${plural(errors, "fault")} to mend before it prints.`),
            forcible &&
              checkbox(
                "Print anyway, with the faults stated on the sheet",
                job.force,
                (on) => ((job.force = on), redraw()),
              ),
          ),
        h("ul.options", null, KINDS.map(row)),
        problemBox(job.problem),
        h(
          "p.hint",
          null,
          "Print at 100%, not “fit to page”. You can close this and go on building while a PDF is drawn.",
        ),
      ],
    };
  });
}

async function download(draft, kind, job) {
  job.problem = null;
  state.jobs.add(kind);
  redraw();
  try {
    await draft.settled();
    const name = `${draft.view.stem}-${kind}.pdf`;
    const response = await send("print", JSON.stringify({ ...draft.keys, ...chosen, kind, force: job.force }));
    const href = URL.createObjectURL(await response.blob());
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
    notify(`Downloaded ${name}.`);
  } catch (problem) {
    if (state.dialogs.some((dialog) => dialog.kind === "printing")) job.problem = problem;
    else warn(problem);
  }
  state.jobs.delete(kind);
  redraw();
}
