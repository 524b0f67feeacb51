// What ties a line to a check. Each kind has a shape as well as a colour.

import { h } from "./dom.js";
import { summary } from "./program.js";

/** Strongest first. `ofTest` and `ofCheck` stand for `meaning` where the reader has chosen one. */
export const KINDS = {
  slice: {
    label: "in the slice",
    meaning: "It influenced the outcome.",
    ofCheck: "It influenced this check.",
  },
  relevant: {
    label: "could have mattered",
    meaning: "The outcome might differ had this line branched, thrown or written otherwise.",
  },
  inherited: {
    label: "inherited",
    meaning: "It ran outside the test, and left state that influenced the outcome.",
  },
  declaration: {
    label: "declaration",
    meaning: "It runs no instruction, but a line on which a failure depends uses what it declares.",
  },
  held: {
    label: "fed checks that held",
    meaning: "Only checks that held depend on it. The failed check does not.",
  },
  unsliced: {
    label: "ran, may matter",
    meaning: "It ran in a test whose slice is missing or approximate, so it may have mattered.",
  },
  unchecked: { label: "ran unchecked", meaning: "It ran, and is in the slice of no check." },
  "ruled-out": {
    label: "ran, ruled out",
    meaning: "It ran, but it is not in the slice: nothing that was checked depends on it.",
    ofCheck: "It ran in this test, but this check does not depend on it.",
  },
  generated: { label: "generated", meaning: "The compiler wrote it, so coverage leaves it out." },
  elsewhere: {
    label: "ran elsewhere",
    meaning: "It ran only in passing tests, or outside every test.",
  },
  none: {
    label: "did not run",
    meaning: "It did not run.",
    ofTest: "It did not run in this test.",
  },
};

export const ORDER = Object.keys(KINDS);

/** An element's evidence over the failing tests, or over all tests where none failed. */
export const evidenceOf = (element) => summary.evidenceKinds[summary.evidence[element]];

export function mark(kind) {
  return h(`span.mark.${kind}`, {
    role: "img",
    "aria-label": KINDS[kind].label,
    title: KINDS[kind].label,
  });
}

/** Marks a line that is new or edited since the run's revision. */
export const changedBadge = () =>
  h("span.badge.edited", { title: `Since ${summary.since}` }, "changed");

/** The key to some kinds; `suffix` adds text to each. */
export function legend(kinds, suffix = () => "") {
  const present = new Set(kinds);
  const items = ORDER.filter((kind) => kind !== "none" && present.has(kind)).map((kind) =>
    h("li", { title: KINDS[kind].meaning }, mark(kind), suffix(kind), KINDS[kind].label),
  );
  return h("ul.legend", items);
}
