// The tests of the run. A test is known by its position in the order of running.

import { load } from "./data.js";
import { breakable, h } from "./dom.js";
import { withoutPackage } from "./format.js";
import { summary } from "./program.js";
import { href } from "./route.js";

const OUTCOME_SIGNS = { passed: "✓", failed: "✕", skipped: "–" };

const SLICED = ["complete", "approximate"];

let all;

/** Every test's id, outcome, status and how many lines it ran, its slice holds and any check needs. */
export function loadTests() {
  all ??= load("tests").then((rows) =>
    rows.map(([id, outcome, status, hit, slice, checked, criteria, micros], index) => ({
      index,
      id,
      outcome: summary.outcomes[outcome].name,
      status: summary.statuses[status].name,
      hit,
      slice,
      checked,
      criteria,
      millis: micros / 1000,
    })),
  );
  return all;
}

export async function findTest(id) {
  const test = (await loadTests()).find((candidate) => candidate.id === id);
  if (!test) {
    throw new Error(`This run has no test named ${id}.`);
  }
  return test;
}

/** The check with a number from the address; undefined if the address names none. */
export async function findCheck(test, number) {
  if (number === undefined) {
    return undefined;
  }
  const check = (await loadDetails(test)).checks[number - 1];
  if (!check) {
    throw new Error(`${test.id} has no check ${number}.`);
  }
  return check;
}

/** A test's failure, checks and chains, and the reason for its status. */
export async function loadDetails({ index }) {
  const file = await load(`details-${Math.floor(index / summary.detailsPerFile)}`);
  const [reason, failure, criteria, chains] = file[index % summary.detailsPerFile];
  const checks = criteria.map(([kind, file, line, held, slice, relevant, inherited], i) => ({
    number: i + 1,
    kind,
    file,
    line,
    failed: !held,
    slice,
    relevant,
    inherited,
  }));
  return { reason, failure, checks, chains };
}

export function hasSlice({ status, outcome }) {
  return outcome === "passed"
    ? status !== "not-sliced"
    : outcome === "failed" && SLICED.includes(status);
}

export function outcomeSign(outcome) {
  return h(
    `span.outcome.${outcome}`,
    { role: "img", "aria-label": outcome },
    OUTCOME_SIGNS[outcome],
  );
}

export function testLink(id, target = href("test", { id })) {
  return h("a.name", { href: target, title: id }, breakable(withoutPackage(id)));
}

/** A failed test and its message; `more` follows its name. */
export function failureHeading(test, ...more) {
  return [
    h("div.test", outcomeSign("failed"), testLink(test.id), statusBadge(test), more),
    test.message && h("p.message", breakable(withoutPackage(test.message))),
    test.notes.map(([label, text]) =>
      h("p.message.cause", h("b", `${label}: `), breakable(withoutPackage(text))),
    ),
  ];
}

/** Nothing for a complete row; every other status is shown wherever the test is. */
export function statusBadge({ status, outcome }) {
  return status !== "complete" && outcome !== "skipped" && h("span.badge", status);
}
