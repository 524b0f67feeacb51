// Source lines with their evidence and heat. The hue tells the evidence; its depth, the suspicion.

import { h } from "./dom.js";
import { mark } from "./evidence.js";
import { coloured } from "./source.js";

/** One row. `kind` is absent for a line that is no element, and `suspect` for one that scores zero. */
export function codeRow({ line, tokens, kind, suspect, href }) {
  return h(
    kind ? `div.row.${kind}` : "div.row",
    { "data-line": line, "--heat": suspect?.heat ?? 0 },
    h(
      "span.place",
      suspect && { title: "Rank" },
      suspect && String(suspect.rank < 1000 ? suspect.rank : Math.round(suspect.rank)),
    ),
    h(href ? "a.number" : "span.number", { href, tabindex: href && -1 }, String(line)),
    kind ? mark(kind) : h("span"),
    h("code", coloured(tokens)),
  );
}

/** Makes a click anywhere on a row act, unless it ends a selection of text. */
export function onRowClick(action) {
  return {
    click(event) {
      const row = event.target.closest(".row");
      if (row && !event.target.closest("a") && getSelection().isCollapsed) {
        action(Number(row.dataset.line));
      }
    },
  };
}
