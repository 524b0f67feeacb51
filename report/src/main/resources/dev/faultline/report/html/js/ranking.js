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
 * `suspects` are the units that score above zero, in order; `of` finds an element's unit. One of
 * several groups has a single ranking, the default one, and so no options.
 */
export function loadRanking({ spectrum, formula, level }, group) {
  const name = group ? `group-${group}` : `ranking-${spectrum}-${formula}-${level}`;
  if (!rankings.has(name)) {
    rankings.set(name, group ? ofGroup(group) : ofAll(name, { spectrum, formula, level }));
  }
  return rankings.get(name);
}

export const loadGroup = (group) => load(`group-${group}`);

/** The suspects of a ranking that hold a line which `keep` accepts. They keep their ranks. */
export async function narrowed(options, group, keep) {
  const ranking = await loadRanking(options, group);
  const lines = await loadRanking({ ...options, level: "line" }, group);
  const best = new Map();
  for (const line of lines.suspects.filter(({ element }) => keep(element)).toReversed()) {
    best.set(ranking.of(line.element), line.location);
  }
  const kept = ranking.suspects.filter((suspect) => best.has(suspect));
  return indexed(
    kept.map((suspect) => ({ ...suspect, location: best.get(suspect) })),
    ranking,
  );
}

async function ofAll(name, options) {
  const ties = summary.failures.length ? await load(name) : [];
  const ranking = indexed(suspectsIn(ties, options), { ...options, hasOptions: true });
  if (options.level !== "line") {
    const lines = await loadRanking({ ...options, level: "line" });
    for (const line of lines.suspects.toReversed()) {
      Object.assign(ranking.of(line.element) ?? {}, { location: line.location });
    }
  }
  return ranking;
}

async function ofGroup(group) {
  const defaults = Object.entries(summary.choices).map(([option, [first]]) => [option, first]);
  const options = { ...Object.fromEntries(defaults), group };
  return indexed(suspectsIn((await loadGroup(group)).ties, options), options);
}

function indexed(suspects, options) {
  const { key, plural } = UNITS[options.level];
  const byKey = new Map(suspects.map((suspect) => [key(suspect.element), suspect]));
  return { ...options, suspects, plural, of: (element) => byKey.get(key(element)) };
}

/** A suspect's `location` is its best line. */
function suspectsIn(ties, { level }) {
  const unit = UNITS[level];
  const total = ties.reduce((sum, tie) => sum + tie.length - 1, 0);
  const scores = ties.map(([value]) => Number(value));
  let worst = 0;
  return ties.flatMap(([, ...members], i) => {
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
