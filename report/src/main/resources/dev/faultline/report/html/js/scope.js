// What the reader has narrowed the source to: a group of failures, a test, or one of its checks.

import { breakable, h } from "./dom.js";
import { KINDS } from "./evidence.js";
import { withoutPackage } from "./format.js";
import { loadRanking } from "./ranking.js";
import { changed } from "./route.js";
import { evidenceOfTest } from "./sets.js";
import { findTest, loadDetails } from "./tests.js";

let last = {};

/** Gives the same object while the choices stay, so that panes can tell. */
export function loadScope({ params: { group, test, check }, options }) {
  const key = JSON.stringify([options, group, test, check]);
  if (key !== last.key) {
    last = { key, scope: build(loadRanking(options, group), test, check) };
  }
  return last.scope;
}

async function build(pending, id, number) {
  const ranking = await pending;
  if (!id) {
    return { ranking, kindOf: ranking.evidenceOf, meaningOf: (kind) => KINDS[kind].meaning };
  }
  const test = await findTest(id);
  const check = (await loadDetails(test)).checks[number - 1];
  const evidence = await evidenceOfTest(test, check);
  const otherwise = (element) =>
    ranking.evidenceOf(element) === "declaration" ? "declaration" : "none";
  return {
    ranking,
    test,
    check,
    kindOf: (element) => evidence.get(element) ?? otherwise(element),
    meaningOf: (kind) =>
      (check && KINDS[kind].ofCheck) || KINDS[kind].ofTest || KINDS[kind].meaning,
  };
}

/** A link for each choice, which undoes it. */
export function scopeBadges({ ranking, test, check }) {
  const badge = (text, title, changes) =>
    h("a.badge.scope", { title, href: changed({ ...changes, step: undefined }) }, text, " ✕");
  return [
    ranking.group && badge(`group ${ranking.group}`, "Show all failures", { group: undefined }),
    test &&
      badge(breakable(withoutPackage(test.id)), "Show all tests", {
        test: undefined,
        check: undefined,
      }),
    check && badge(`check ${check.number}`, "Show all its checks", { check: undefined }),
  ];
}
