// What the reader has chosen: the whole run, a group of failures, a test, or one check of a test.
// Every mark, sentence, list of suspects and chain on the page is asked of this one object.

import { loadChains } from "./chain.js";
import { isDeclaration, meaningOf, readEvidence } from "./evidence.js";
import { elementAt, summary } from "./program.js";
import { loadGroup, loadRanking, narrowed } from "./ranking.js";
import { evidenceOfTest } from "./sets.js";
import { findCheck, findTest } from "./tests.js";

const several = summary.groups.length > 1;

let last = {};

/** Gives the same object while the address chooses the same, so that panes can tell. */
export function loadChoice({ chosen, options }) {
  const key = JSON.stringify([chosen, options]);
  if (key !== last.key) {
    last = { key, choice: choiceOf(chosen, options) };
  }
  return last.choice;
}

/**
 * A choice has:
 * - `chosen`, its parameters in the address, and `subject`, its name in a sentence;
 * - `group`, the number of the group to which it belongs, and its `test` and `check`;
 * - its `failures`, the number of `linesRun`, and its `ranking`;
 * - `kindOf(element)` and `meaningOf(element)`, a line's evidence;
 * - `chainTo(location)`, which gives the `steps` and the `failure` in which they start.
 */
export async function choiceOf(chosen, options) {
  const choice = await (chosen.test ? ofTest(chosen, options) : ofFailures(chosen.group, options));
  return { ...choice, chosen, meaningOf: (element) => meaningOf(element, choice) };
}

async function ofFailures(asked, options) {
  const group = asked === undefined ? undefined : Number(asked);
  if (asked !== undefined && !summary.groups[group - 1]) {
    throw new Error(`This run has no group ${asked}.`);
  }
  const own = several && group;
  const facts = own ? await loadGroup(group) : summary;
  const positions = summary.groups[group - 1]?.failures ?? [...summary.failures.keys()];
  return {
    group,
    subject: own && "this group",
    failures: positions.map((position) => summary.failures[position]),
    linesRun: facts.linesRun,
    ranking: await loadRanking(options, own),
    kindOf: readEvidence(facts),
    async chainTo(location) {
      const failure = summary.failures[facts.nearest?.[elementAt(location)]];
      return { failure, steps: failure ? (await loadChains(failure)).to(location) : [] };
    },
  };
}

async function ofTest(chosen, options) {
  const test = await findTest(chosen.test);
  const check = await findCheck(test, chosen.check);
  const position = summary.failures.findIndex(({ id }) => id === test.id);
  const group = summary.groups.findIndex(({ failures }) => failures.includes(position)) + 1;
  const failure = check?.failed === false ? undefined : summary.failures[position];
  const chains = failure && (await loadChains(failure, check));
  const evidence = await evidenceOfTest(test, check);
  const onChain = new Set(chains?.ends.map(elementAt));
  for (const element of [...onChain].filter(isDeclaration)) {
    evidence.set(element, "declaration");
  }
  const kindOf = (element) => evidence.get(element) ?? "none";
  const cleared = check ? ["none", "ruled-out"] : ["none"];
  const isSuspect = (element) =>
    failure !== undefined && (onChain.has(element) || !cleared.includes(kindOf(element)));
  return {
    group: group || undefined,
    test,
    check,
    subject: check ? "this check" : "this test",
    failures: failure ? [failure] : [],
    linesRun: test.hit,
    ranking: await narrowed(options, several && group, isSuspect),
    kindOf,
    chainTo: (location) => ({
      failure,
      steps: chains?.to(location) ?? [],
      otherCheck: chains?.checkThatReaches(location),
    }),
  };
}
