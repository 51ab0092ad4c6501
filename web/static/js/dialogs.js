// Modal dialogs, which may stand one on another.

import { h } from "./dom.js";
import { iconButton } from "./icons.js";
import { noticeBox } from "./parts.js";
import { redraw, state } from "./state.js";

let opened = 0;

/** `view(close)` gives {title, body, footer}, or nothing once what it shows is gone. */
export function openDialog(kind, view) {
  const id = `dialog-${++opened}`;
  const dialog = { id, kind, view, close: () => document.getElementById(id)?.close() };
  state.dialogs.push(dialog);
  state.notice = null;
  redraw();
}

export function dialogViews() {
  return state.dialogs.map((dialog) => {
    const { id, kind, close } = dialog;
    const shown = dialog.view(close);
    if (!shown) queueMicrotask(close);
    const props = {
      id,
      key: id,
      class: kind,
      tabindex: -1,
      "aria-labelledby": `${id}-title`,
      mounted(node) {
        node.showModal();
        node.querySelector("[data-first]")?.focus();
      },
      onclose() {
        state.dialogs = state.dialogs.filter((other) => other !== dialog);
        redraw();
      },
      onmousedown: (event) => event.target.id === id && close(),
    };
    return h(
      "dialog",
      props,
      h("div.dialog-head", null, h("h2", { id: `${id}-title` }, shown?.title), iconButton("close", "Close", close)),
      h("div.dialog-body", null, shown?.body),
      shown?.footer && h("div.dialog-foot", null, shown.footer),
      dialog === state.dialogs.at(-1) && noticeBox(),
    );
  });
}
