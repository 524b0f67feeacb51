// Rankings as Faultline computed them. The page holds no formula of its own.

import { load } from "./data.js";
import { baseName, score, withoutPackage } from "./format.js";
import { locationOf, methodOf, summary } from "./program.js";

const UNITS = {
  line: {
    key: (element) => element,
    name: (element) => `${baseName(locationOf(element).file)}:${summary.lines[element]}`,
    plural: "lines",
  },
  method: {
    key: (element) => summary.methodOf[element],
    name: (element) => withoutPackage(methodOf(element).name),
    plural: "methods",
  },
  class: {
    key: (element) => methodOf(element).owner,
    name: (element) => withoutPackage(methodOf(element).owner),
    plural: "classes",
  },
};

const MORE_DIGITS = 5;

const rankings = new Map();

/**
 * `suspects` are the units that score above zero, in order; `of` finds an element's unit. A `group`
 * has one ranking, the default one. `evidenceOf` and `nearestFailure` go by the failures ranked for.
 */
export function loadRanking({ spectrum, formula, level }, group) {
  const name = group ? `group-${group}` : `ranking-${spectrum}-${formula}-${level}`;
  if (!rankings.has(name)) {
    rankings.set(name, group ? ofGroup(name, group) : ofAll(name, { spectrum, formula, level }));
  }
  return rankings.get(name);
}

async function ofAll(name, options) {
  const ties = summary.failures.length ? await load(name) : [];
  const ranking = index({ ...summary, ties }, options);
  if (options.level !== "line") {
    const lines = await loadRanking({ ...options, level: "line" });
    for (const line of lines.suspects.toReversed()) {
      Object.assign(ranking.of(line.element) ?? {}, { location: line.location });
    }
  }
  return ranking;
}

async function ofGroup(name, group) {
  if (summary.groups.length < 2 || !summary.groups[group - 1]) {
    throw new Error(`This run has no group ${group}.`);
  }
  const defaults = Object.entries(summary.choices).map(([option, [first]]) => [option, first]);
  return index(await load(name), { ...Object.fromEntries(defaults), group: Number(group) });
}

/** A suspect's `location` is its best line. */
function index({ ties, evidence, nearest }, options) {
  const unit = UNITS[options.level];
  const total = ties.reduce((sum, tie) => sum + tie.length - 1, 0);
  const scores = ties.map(([value]) => Number(value));
  let worst = 0;
  const suspects = ties.flatMap(([, ...members], i) => {
    const best = worst + 1;
    worst += members.length;
    // Scores have no common scale, and may be infinite, so heat follows the place.
    const heat = 1 - Math.log(best) / Math.log(total + 1);
    const tie = { score: distinct(scores, i), best, worst, rank: (best + worst) / 2, heat };
    return members.map(([element, ef, ep, nf, np]) => ({
      ...tie,
      element,
      location: locationOf(element),
      name: unit.name(element),
      counts: { ef, ep, nf, np },
    }));
  });
  const byKey = new Map(suspects.map((suspect) => [unit.key(suspect.element), suspect]));
  return {
    ...options,
    suspects,
    plural: unit.plural,
    of: (element) => byKey.get(unit.key(element)),
    evidenceOf: (element) => summary.evidenceKinds[evidence[element]],
    nearestFailure: (element) => summary.failures[nearest?.[element]],
  };
}

/** A score as text, with the digits that it takes to tell it from its neighbours. */
function distinct(scores, i) {
  const neighbours = [scores[i - 1], scores[i + 1]].filter((other) => other !== undefined);
  let more = 0;
  while (more < MORE_DIGITS && neighbours.some((n) => score(n, more) === score(scores[i], more))) {
    more++;
  }
  return score(scores[i], more);
}
