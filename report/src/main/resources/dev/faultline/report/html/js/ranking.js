// Rankings as Faultline computed them. The page holds no formula of its own.

import { load } from "./data.js";
import { baseName, withoutPackage } from "./format.js";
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

const rankings = new Map();

/** `suspects` are the units that score above zero, in order; `of` finds an element's unit. */
export function loadRanking({ spectrum, formula, level }) {
  const name = `ranking-${spectrum}-${formula}-${level}`;
  if (!rankings.has(name)) {
    const ties = summary.failures.length ? load(name) : Promise.resolve([]);
    rankings.set(
      name,
      ties.then((loaded) => index(loaded, { spectrum, formula, level })),
    );
  }
  return rankings.get(name);
}

function index(ties, options) {
  const unit = UNITS[options.level];
  const total = ties.reduce((sum, tie) => sum + tie.length - 1, 0);
  let worst = 0;
  const suspects = ties.flatMap(([score, ...members]) => {
    const best = worst + 1;
    worst += members.length;
    // Scores have no common scale, and may be infinite, so heat follows the place.
    const heat = 1 - Math.log(best) / Math.log(total + 1);
    const tie = { score: Number(score), best, worst, rank: (best + worst) / 2, heat };
    return members.map(([element, ef, ep, nf, np]) => ({
      ...tie,
      element,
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
  };
}
