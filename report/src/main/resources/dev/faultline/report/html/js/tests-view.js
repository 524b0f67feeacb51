// Every test, failures first.

import { h } from "./dom.js";
import { filtered } from "./filter.js";
import { duration, number, percent, plural } from "./format.js";
import { summary } from "./program.js";
import { changed } from "./route.js";
import { table } from "./table.js";
import { hasSlice, loadTests, outcomeSign, testLink } from "./tests.js";

const ran = (test) => test.outcome !== "skipped";

const IN_SLICE = "lines that influenced the failed check, or any check of a test that passed";

const COLUMNS = [
  {
    title: "Test",
    style: "wide",
    cell: (test) => h("div.test", outcomeSign(test.outcome), testLink(test.id)),
  },
  { title: "Status", cell: (test) => (ran(test) ? test.status : "skipped") },
  { title: "Checks", style: "num", cell: (test) => hasSlice(test) && number(test.criteria) },
  { title: "Lines run", style: "num", cell: (test) => ran(test) && number(test.hit) },
  {
    title: "In slice",
    hint: IN_SLICE,
    style: "num",
    cell: (test) => hasSlice(test) && number(test.slice),
  },
  {
    title: "Ratio",
    style: "num",
    cell: (test) => hasSlice(test) && test.hit > 0 && percent(test.slice / test.hit),
  },
  { title: "Time", style: "num", cell: (test) => ran(test) && duration(test.millis) },
];

export async function testsView({ params: { show, q = "" } }) {
  const all = await loadTests();
  const chosen = all
    .filter((test) => !show || test.outcome === show || (ran(test) && test.status === show))
    .sort((a, b) => (b.outcome === "failed") - (a.outcome === "failed"));
  const chips = [{ name: undefined }, ...summary.outcomes, ...summary.statuses]
    .filter(({ tests }) => tests !== 0)
    .map(({ name, tests }) => ({
      name,
      link: h(
        "a.chip",
        { "aria-current": name === show && "true" },
        name ? `${number(tests)} ${name}` : "all",
      ),
    }));
  const { box, results } = await filtered("Filter tests", q, (matches) => {
    for (const { name, link } of chips) {
      link.href = changed({ show: name });
    }
    const found = chosen.filter((test) => matches(test.id));
    return found.length ? table(COLUMNS, found) : h("p.empty", "No test matches.");
  });
  const node = h(
    "div.page",
    h("h1", plural(all.length, "test")),
    h("p.lead", `In slice: ${IN_SLICE}.`),
    h(
      "div.filters",
      box,
      chips.map(({ link }) => link),
    ),
    h("section.card", results),
  );
  return { title: "Tests", node };
}
