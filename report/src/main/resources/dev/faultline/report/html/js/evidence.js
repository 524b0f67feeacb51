// What ties a line to a check. Each kind has a shape as well as a colour.

import { h } from "./dom.js";
import { summary } from "./program.js";

/** Strongest first. `ofCheck` stands for `meaning` where the reader has chosen a check. */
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
  unchecked: { label: "ran unchecked", meaning: "It ran, and no check could notice what it did." },
  ran: { label: "ran", meaning: "It ran." },
  "ruled-out": {
    label: "ran, ruled out",
    meaning: "It ran, but it is not in the slice: nothing that was checked depends on it.",
    ofCheck: "It ran in this test, but this check does not depend on it.",
  },
  bracket: { label: "only a bracket", meaning: "It ran, but it only closes a block." },
  generated: { label: "generated", meaning: "The compiler wrote it, so coverage leaves it out." },
  elsewhere: {
    label: "ran elsewhere",
    meaning: "It ran only in passing tests, or outside every test.",
  },
  none: { label: "did not run", meaning: "It did not run." },
};

export const ORDER = Object.keys(KINDS);

/** Turns the lines of each kind, as a data file lists them, into a function from line to kind. */
export function readEvidence({ evidence }) {
  const kinds = new Map();
  for (const [kind, elements] of Object.entries(evidence)) {
    for (const element of elements) {
      kinds.set(element, kind);
    }
  }
  return (element) => kinds.get(element) ?? "none";
}

/** An element's evidence over the failing tests, or over all tests where none failed. */
export const evidenceOf = readEvidence(summary);

export const isDeclaration = (element) => evidenceOf(element) === "declaration";

/** A sentence on what a line has to do with a choice. */
export function meaningOf(element, { kindOf, subject, test, check }) {
  const kind = kindOf(element);
  if (kind !== "none") {
    return (check && KINDS[kind].ofCheck) || KINDS[kind].meaning;
  }
  if (isDeclaration(element)) {
    return `It runs no instruction, and no failure of ${subject} is known to depend on it.`;
  }
  if (subject) {
    return `It did not run in ${test ? "this test" : subject}.`;
  }
  return summary.partial ? "It did not run in this part of the suite." : KINDS.none.meaning;
}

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
