// Everything about one line: its evidence, its score, its chain and its tests.

import { chainList } from "./chain.js";
import { breakable, h } from "./dom.js";
import { changedBadge, isDeclaration, mark, ORDER } from "./evidence.js";
import { executionSection } from "./executions.js";
import { baseName, number, plural, withoutPackage } from "./format.js";
import { elementAt, isChanged, methodOf, summary } from "./program.js";
import { href, sourceHref } from "./route.js";
import { testsOfElement } from "./sets.js";
import { countKey, countMeanings } from "./suspects.js";
import { paged } from "./table.js";
import { failureHeading, outcomeSign, statusBadge, testLink } from "./tests.js";

const DEPENDED_ON = ["slice", "relevant", "inherited"];

/** `why` is the choice's chain to the line, and `current` the position of the step that is `shown`. */
export async function linePanel({ location, shown, choice, why, current, at }) {
  if (!location.line) {
    return h("div.panel", h("p.empty", "Select a line to see its chain and its tests."));
  }
  const title = h(
    "h2",
    breakable(`${baseName(location.file)}:${location.line}`),
    isChanged(location) && changedBadge(),
  );
  const chain = why.steps.length > 0 && (await chainSection(why, current));
  const recorded = await recordedSection(shown, choice, why.failure, at);
  // The button that opens the executions must not hide below a long chain.
  const sections = recorded?.matches(".recorded") ? [chain, recorded] : [recorded, chain];
  const element = elementAt(location);
  if (element === undefined) {
    const note = h("p.note", "Only lines of production code that hold instructions are ranked.");
    return h("div.panel", h("section", title, note), sections);
  }
  const kind = choice.kindOf(element);
  const facts = h(
    "section",
    title,
    h("p.note", breakable(withoutPackage(methodOf(element).name))),
    h("p.evidence", mark(kind), h("span", choice.meaningOf(element))),
    standing(choice, choice.ranking.of(element)),
    !chain && DEPENDED_ON.includes(kind) && otherChain(why, location, choice),
  );
  if (isDeclaration(element)) {
    return h("div.panel", facts, chain);
  }
  // The tests take every row to find, so the chain does not wait for them.
  const tests = h("section", { "aria-busy": "true" }, h("p.note", "Finding its tests…"));
  testList(element, location, choice)
    .catch((error) => [h("p.warnings", error.message)])
    .then((content) => tests.replaceWith(h("section", content)));
  return h("div.panel", facts, sections, tests);
}

/** The executions in the chosen test, or else in the recorded failure nearest to the line. */
async function recordedSection(shown, choice, nearest, asked) {
  const candidates = choice.test ? [choice.test] : [nearest, ...choice.failures];
  const recorded = candidates.filter((test) => summary.recorded.includes(test?.index));
  const element = elementAt(shown);
  if (!recorded.length || isDeclaration(element)) {
    return undefined;
  }
  const settled = recorded[0] === nearest || recorded.length === 1 || element === undefined;
  const ran = settled ? [] : (await testsOfElement(element)).map(({ test }) => test.index);
  const test = recorded.find(({ index }) => ran.includes(index)) ?? recorded[0];
  return executionSection(shown, test, {
    asked,
    onChain: test.index === nearest?.index ? shown.execution : undefined,
    chosen: choice.test ? choice.chosen : { test: test.id },
  });
}

function standing({ ranking, subject }, suspect) {
  if (!suspect) {
    const text = subject
      ? `It is no suspect of ${subject}.`
      : `It scores zero in the ${ranking.spectrum} spectrum.`;
    return ranking.suspects.length > 0 && h("p.note", text);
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

/** A result may hold only the shortest chain to a line that several failed checks depend on. */
function otherChain({ otherCheck }, location, { test }) {
  if (!otherCheck) {
    return undefined;
  }
  const target = sourceHref(location, { test: test.id, check: otherCheck });
  const link = h("a", { href: target }, `check ${otherCheck}`);
  return h("p.note.other-chain", "The result holds a chain to it only from ", link, ".");
}

async function chainSection({ failure, steps }, current) {
  const position = summary.failures.indexOf(failure);
  const { verdict } = summary.groups.find(({ failures }) => failures.includes(position));
  const labelled = failure.setAside || !["real", "unknown"].includes(verdict);
  return h(
    "section",
    h("h3", "Chain from the failure"),
    failureHeading(failure, labelled && h(`span.badge.verdict.${verdict}`, verdict)),
    await chainList(steps, { current }),
  );
}

/** Failures come first, and then the strongest evidence. */
async function testList(element, location, { subject }) {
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
  return [h("h3", plural(entries.length, "test"), subject && " in the whole run"), list, more];
}
