// Saving, and what to do when the file has changed meanwhile.

import { openDialog } from "./dialogs.js";
import { h } from "./dom.js";
import { button } from "./icons.js";
import { labelled, problemBox, submitting } from "./parts.js";
import { notify, redraw, state, warn } from "./state.js";

const [CHANGED, GONE] = [409, 410];

export async function save(draft) {
  // A name that is being typed counts only once its field is left.
  const focused = document.activeElement;
  focused?.blur();
  focused?.focus();
  await draft.settled();
  if (state.dialogs.some((dialog) => dialog.kind === "small")) return;
  if (draft.version === null) return saveAs(draft, `${draft.view.stem}.yaml`);
  try {
    await draft.save();
    notify(`Saved ${draft.file}.`);
  } catch (problem) {
    if (problem.isOffline) warn(problem);
    else if (problem.status === CHANGED) offerWaysOut(draft, problem);
    else if (problem.status === GONE) saveAs(draft, baseName(draft), problem);
    else saveAs(draft, copyName(draft), problem);
  }
}

const baseName = ({ file }) => file.replace(/^.*\//, "");
const copyName = (draft) => baseName(draft).replace(/(\.\w+)$/, "-copy$1");

export function saveCopy(draft) {
  saveAs(draft, copyName(draft));
}

/** The copy keeps the folder and the format, since the roster names its includes and portraits from there. */
function saveAs(draft, name, problem = null) {
  const [, folder, suffix] = draft.file.match(/^(.*\/|).*(\.\w+)$/);
  let isWriting = false;
  openDialog("small", (close) => {
    const write = async () => {
      if (isWriting) return;
      isWriting = true;
      try {
        const stem = name.trim().replace(/\.(ya?ml|json)$/i, "");
        if (!stem || /[\\/:*?"<>|]/.test(stem)) throw new Error('Give a name without any of \\ / : * ? " < > |');
        await draft.save(folder + stem + suffix);
        history.replaceState(null, "", `#${encodeURIComponent(draft.file)}`);
        close();
        notify(`Saved ${draft.file}.`);
      } catch (refusal) {
        [problem, isWriting] = [refusal, false];
        redraw();
      }
    };
    const input = h("input", {
      type: "text",
      value: name,
      "data-first": true,
      onfocus: ({ target }) => target.setSelectionRange(0, target.value.replace(/\.\w+$/, "").length),
      oninput: (event) => (name = event.target.value),
    });
    return {
      title: "Save as",
      body: [h("form", { onsubmit: submitting(write) }, labelled("File name", input, "wide")), problemBox(problem)],
      footer: [button("Cancel", close), button("Save", write, { class: "primary" })],
    };
  });
}

function offerWaysOut(draft, problem) {
  openDialog("small", (close) => ({
    title: "The file has changed",
    body: [
      h("p", null, problem.message),
      h("p.hint", null, "Keep both by saving yours as a copy. If you load the file instead, Undo brings yours back."),
    ],
    footer: [
      button("Load the file", () => (close(), draft.reopen())),
      button("Save a copy", () => (close(), setTimeout(saveCopy, 0, draft)), { class: "primary" }),
    ],
  }));
}
