// Everything about one line: its evidence, its score, its chain and its tests.

import { chainList } from "./chain.js";
import { breakable, h } from "./dom.js";
import { changedBadge, mark, ORDER } from "./evidence.js";
import { baseName, number, plural, withoutPackage } from "./format.js";
import { elementAt, isChanged, methodOf } from "./program.js";
import { href, sourceHref } from "./route.js";
import { testsOfElement } from "./sets.js";
import { countKey, countMeanings } from "./suspects.js";
import { paged } from "./table.js";
import { failureHeading, outcomeSign, statusBadge, testLink } from "./tests.js";

/** `failure` is the test that `chain` starts in. */
export async function linePanel({ location, scope, failure, chain, current }) {
  if (!location.line) {
    return h("div.panel", h("p.empty", "Select a line to see its chain and its tests."));
  }
  const title = h(
    "h2",
    breakable(`${baseName(location.file)}:${location.line}`),
    isChanged(location) && changedBadge(),
  );
  const why = chain.length > 0 && (await chainSection(chain, failure, { current }));
  const element = elementAt(location);
  if (element === undefined) {
    const note = h("p.note", "Only lines of production code that hold instructions are ranked.");
    return h("div.panel", h("section", title, note), why);
  }
  const kind = scope.kindOf(element);
  const facts = h(
    "section",
    title,
    h("p.note", breakable(withoutPackage(methodOf(element).name))),
    h("p.evidence", mark(kind), h("span", scope.meaningOf(kind))),
    standing(scope.ranking, scope.ranking.of(element)),
  );
  if (kind === "declaration") {
    return h("div.panel", facts, why);
  }
  // The tests take every row to find, so the chain does not wait for them.
  const tests = h("section", { "aria-busy": "true" }, h("p.note", "Finding its tests…"));
  testList(element, location)
    .catch((error) => [h("p.warnings", error.message)])
    .then((content) => tests.replaceWith(h("section", content)));
  return h("div.panel", facts, why, tests);
}

function standing(ranking, suspect) {
  if (!suspect) {
    return (
      ranking.suspects.length > 0 &&
      h("p.note", `It scores zero in the ${ranking.spectrum} spectrum.`)
    );
  }
  const figure = (name, value, title) => h("div", { title }, h("dt", name), h("dd", value));
  const figures = h(
    "dl.figures",
    figure(
      `${ranking.level} rank`,
      number(suspect.rank),
      `Places ${suspect.best} to ${suspect.worst}`,
    ),
    figure("score", suspect.score, `${ranking.formula}, ${ranking.spectrum} spectrum`),
    Object.entries(countMeanings(ranking)).map(([name, meaning]) =>
      figure(name, number(suspect.counts[name]), meaning),
    ),
  );
  return [figures, countKey(ranking, ["ef", "ep"])];
}

async function chainSection(chain, failure, options) {
  return h(
    "section",
    h("h3", "Chain from the failure"),
    failureHeading(failure),
    await chainList(chain, options),
  );
}

/** Failures come first, and then the strongest evidence. */
async function testList(element, location) {
  const weight = ({ test, kind }) =>
    (test.outcome === "failed" ? 0 : ORDER.length) + ORDER.indexOf(kind);
  const entries = (await testsOfElement(element)).sort((a, b) => weight(a) - weight(b));
  const item = ({ test, kind }) => {
    const failed = test.outcome === "failed";
    const target = failed ? sourceHref(location, { test: test.id }) : href("test", { id: test.id });
    return h(
      "li.test",
      outcomeSign(test.outcome),
      testLink(test.id, target),
      statusBadge(test),
      mark(kind),
    );
  };
  const list = h("ul.line-tests");
  const more = await paged(list, entries, item, 25);
  return [h("h3", plural(entries.length, "test")), list, more];
}
