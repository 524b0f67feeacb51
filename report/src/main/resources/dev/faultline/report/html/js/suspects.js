// The ranking as a table.

import { h } from "./dom.js";
import { evidenceOf, mark } from "./evidence.js";
import { number, score } from "./format.js";
import { locationOf } from "./program.js";
import { sourceHref } from "./route.js";
import { excerpt } from "./source.js";
import { table } from "./table.js";

export const COUNTS = {
  ef: "failing tests that hold it",
  ep: "passing tests that hold it",
  nf: "failing tests that do not",
  np: "passing tests that do not",
};

export function rankChip(suspect) {
  const tie = suspect.best < suspect.worst && `Tied for places ${suspect.best} to ${suspect.worst}`;
  return h("span.rank", { "--heat": suspect.heat, title: tie }, number(suspect.rank));
}

/** A suspect's name as a link, above its code. */
export async function suspectCell(suspect, level) {
  const location = locationOf(suspect.element);
  return h(
    "a.suspect",
    { href: sourceHref(location), title: location.file },
    h("span.location", level === "line" && mark(evidenceOf(suspect.element)), suspect.name),
    level === "line" && (await excerpt(location)),
  );
}

export async function suspectTable(ranking, suspects, counts = Object.keys(COUNTS)) {
  if (!suspects.length) {
    return h("p.empty", `Nothing scores above zero in the ${ranking.spectrum} spectrum.`);
  }
  const columns = [
    { title: "Rank", style: "num", cell: rankChip, hint: "Ties share the mean of their places" },
    { title: "Suspect", style: "wide", cell: (suspect) => suspectCell(suspect, ranking.level) },
    { title: "Score", style: "num", cell: (suspect) => score(suspect.score) },
    ...counts.map((name) => ({
      title: name,
      hint: COUNTS[name],
      style: "num",
      cell: (suspect) => number(suspect.counts[name]),
    })),
  ];
  const key = counts.map((name) => `${name}: ${COUNTS[name]}`).join(" · ");
  return [await table(columns, suspects, 50), h("p.note", key)];
}
