// What ties a line to a check. Each kind has a shape as well as a colour.

import { h } from "./dom.js";
import { summary } from "./program.js";

/** Strongest first. */
export const KINDS = {
  slice: { label: "in the slice", meaning: "It influenced what was checked." },
  relevant: {
    label: "could have mattered",
    meaning:
      "What was checked might differ if this line had branched, thrown or written elsewhere.",
  },
  inherited: {
    label: "inherited",
    meaning: "It ran outside the test, and left state that influenced what was checked.",
  },
  unsliced: { label: "ran, not sliced", meaning: "It ran in a test that has no slice." },
  "ruled-out": {
    label: "ran, ruled out",
    meaning: "It ran, but it is not in the slice: nothing that was checked depends on it.",
  },
  elsewhere: { label: "ran elsewhere", meaning: "It ran, but in no failing test." },
  none: { label: "did not run", meaning: "It did not run." },
};

export const ORDER = Object.keys(KINDS);

/** An element's evidence over the failing tests, or over all tests where none failed. */
export const evidenceOf = (element) => summary.evidenceKinds[summary.evidence[element]];

/** The evidence for one test and one line, given the sets of either and the index of the other. */
export function evidenceIn(sets, index, sliced) {
  const found = ["slice", "relevant", "inherited"].find((kind) => sets[kind].has(index));
  if (found || !sets.hit.has(index)) {
    return found ?? "none";
  }
  return sliced ? "ruled-out" : "unsliced";
}

export function mark(kind) {
  return h(`span.mark.${kind}`, {
    role: "img",
    "aria-label": KINDS[kind].label,
    title: KINDS[kind].label,
  });
}

/** The key to some kinds; `suffix` adds text to each. */
export function legend(kinds, suffix = () => "") {
  const present = new Set(kinds);
  const items = ORDER.filter((kind) => kind !== "none" && present.has(kind)).map((kind) =>
    h("li", { title: KINDS[kind].meaning }, mark(kind), suffix(kind), KINDS[kind].label),
  );
  return h("ul.legend", items);
}
