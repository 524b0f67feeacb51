// One bar that splits the lines that ran by their evidence.

import { h } from "./dom.js";
import { legend, ORDER } from "./evidence.js";
import { number } from "./format.js";

const RAN = ["slice", "relevant", "held", "unsliced", "unchecked", "ruled-out", "bracket", "ran"];

/** How many lines there are of each kind. */
export function tally(kinds) {
  const counts = Object.fromEntries(ORDER.map((kind) => [kind, 0]));
  for (const kind of kinds) {
    counts[kind]++;
  }
  return counts;
}

export function bar(counts, kinds) {
  const parts = kinds.filter((kind) => counts[kind] > 0);
  return h(
    "div.bar",
    parts.map((kind) => h(`span.${kind}`, { "--share": counts[kind] })),
  );
}

/** Inherited lines ran outside the tests, so they are counted beside the bar and not in it. */
export function funnel(counts) {
  const kinds = [...RAN, "inherited"].filter((kind) => counts[kind] > 0);
  return h(
    "div.funnel",
    bar(counts, RAN),
    legend(kinds, (kind) => h("b", number(counts[kind]))),
  );
}
