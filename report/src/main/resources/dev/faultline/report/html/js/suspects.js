// The ranking as a table.

import { breakable, h } from "./dom.js";
import { changedBadge, mark } from "./evidence.js";
import { number } from "./format.js";
import { isChanged } from "./program.js";
import { sourceHref } from "./route.js";
import { excerpt } from "./source.js";
import { table } from "./table.js";

export function countMeanings({ spectrum }) {
  const counted = spectrum === "count";
  return {
    ef: counted ? "executions in failing tests" : "failing tests that hold it",
    ep: counted ? "executions in passing tests" : "passing tests that hold it",
    nf: counted ? "failing tests that do not run it" : "failing tests that do not",
    np: counted ? "passing tests that do not run it" : "passing tests that do not",
  };
}

export function countKey(ranking, counts) {
  const meanings = countMeanings(ranking);
  return h("p.note.key", counts.map((name) => `${name}: ${meanings[name]}`).join(" · "));
}

export function rankChip(suspect) {
  const tie = suspect.best < suspect.worst && `Tied for places ${suspect.best} to ${suspect.worst}`;
  return h("span.rank", { "--heat": suspect.heat, title: tie }, number(suspect.rank));
}

/** A suspect's name as a link to its best line, above its code. */
export async function suspectCell({ element, location, name }, { ranking, chosen, kindOf }) {
  const line = ranking.level === "line";
  return h(
    "a.suspect",
    { href: sourceHref(location, chosen), title: location.file },
    h(
      "span.heading",
      line && mark(kindOf(element)),
      h("span.location", breakable(name)),
      line && isChanged(location) && changedBadge(),
    ),
    line && (await excerpt(location)),
  );
}

export async function suspectTable(choice, suspects, counts = ["ef", "ep", "nf", "np"]) {
  const { ranking } = choice;
  if (!suspects.length) {
    return h("p.empty", `Nothing scores above zero in the ${ranking.spectrum} spectrum.`);
  }
  const columns = [
    { title: "Rank", style: "num", cell: rankChip, hint: "Ties share the mean of their places" },
    { title: "Suspect", style: "wide", cell: (suspect) => suspectCell(suspect, choice) },
    { title: "Score", style: "num.score", cell: (suspect) => suspect.score },
    ...counts.map((name) => ({
      title: name,
      hint: countMeanings(ranking)[name],
      style: "num",
      cell: (suspect) => number(suspect.counts[name]),
    })),
  ];
  return [await table(columns, suspects, 50), countKey(ranking, counts)];
}
