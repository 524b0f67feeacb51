// What came of reverting changes: the guilty hunks, and how the two runs differ.

import { breakable, h } from "./dom.js";
import { sourceHref } from "./route.js";
import { placeLink } from "./source.js";
import { paged } from "./table.js";

const HUNKS = 3;
const DIFFERENCES = 4;

export async function proofSection({ cures, headline, causes, differences, notes }, chosen) {
  const hunk = ({ heading, place, diff }) =>
    h(
      "div.hunk",
      h(
        place ? "a.location" : "span.location",
        place && { href: sourceHref(place, chosen) },
        breakable(heading),
      ),
      diff.map((line) => h(line.startsWith("-") ? "del" : "ins", breakable(line))),
    );
  const difference = ([position, { place, text }]) =>
    h(
      "li",
      position ? "then " : h("b", "First difference: "),
      breakable(text),
      placeLink(place, chosen) && [" at ", placeLink(place, chosen)],
    );
  const hunks = h("div");
  const steps = h("ol.differences");
  return h(
    cures ? "div.proof.cures" : "div.proof",
    h("p.headline", breakable(headline)),
    hunks,
    await paged(hunks, causes, hunk, HUNKS),
    steps,
    await paged(steps, [...differences.entries()], difference, DIFFERENCES),
    notes.map((note) => h("p.note", breakable(note))),
  );
}
