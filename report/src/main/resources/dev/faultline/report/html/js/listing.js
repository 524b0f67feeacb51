// Source lines with their evidence and heat. The hue tells the evidence; its depth, the suspicion.

import { h } from "./dom.js";
import { mark } from "./evidence.js";
import { coloured } from "./source.js";

/** One row. `kind` is absent for a line that is no element, and `suspect` for one that scores zero. */
export function codeRow({ file, line, tokens, kind, suspect, href }) {
  const edited = file.changed.includes(line);
  const classes = [
    kind,
    edited && "edited",
    file.deletions.includes(line) && "deleted-below",
    line === 1 && file.deletions.includes(0) && "deleted-above",
  ];
  return h(
    ["div.row", ...classes.filter(Boolean)].join("."),
    { "data-line": line, "--heat": suspect?.heat ?? 0 },
    h(
      "span.place",
      suspect && { title: "Rank" },
      suspect && String(suspect.rank < 1000 ? suspect.rank : Math.round(suspect.rank)),
    ),
    h(href ? "a.number" : "span.number", { href, title: edited && "Changed" }, String(line)),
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
