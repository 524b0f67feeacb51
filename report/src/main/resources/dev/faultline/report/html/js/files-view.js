// Every production file, the most suspicious first.

import { h } from "./dom.js";
import { evidenceOf, legend, ORDER } from "./evidence.js";
import { filtered } from "./filter.js";
import { number, plural } from "./format.js";
import { bar, tally } from "./funnel.js";
import { elementsOf, files, summary } from "./program.js";
import { loadRanking } from "./ranking.js";
import { sourceHref } from "./route.js";
import { rankChip } from "./suspects.js";
import { table } from "./table.js";

const COLUMNS = [
  { title: "Best rank", style: "num", cell: ({ top }) => top && rankChip(top) },
  {
    title: "File",
    style: "wide",
    cell: ({ file, line }) =>
      h("a.name", { href: sourceHref({ file: file.name, line }) }, file.name),
  },
  { title: "Evidence", cell: ({ counts }) => bar(counts, ORDER) },
  { title: "Lines", style: "num", cell: ({ file }) => number(file.end - file.first) },
  { title: "In slice", style: "num", cell: ({ counts }) => number(counts.slice) },
  { title: "Ruled out", style: "num", cell: ({ counts }) => number(counts["ruled-out"]) },
];

export async function filesView({ params: { q = "" }, options }) {
  const ranking = await loadRanking(options);
  const place = (suspect) => suspect?.best ?? Number.MAX_SAFE_INTEGER;
  const entries = files
    .filter((file) => file.end > file.first)
    .map((file) => {
      const elements = elementsOf(file);
      const best = elements.reduce((a, b) => (place(ranking.of(b)) < place(ranking.of(a)) ? b : a));
      const top = ranking.of(best);
      return {
        file,
        top,
        line: top && summary.lines[best],
        counts: tally(elements.map(evidenceOf)),
      };
    })
    .sort((a, b) => place(a.top) - place(b.top));
  const columns = summary.failures.length ? COLUMNS : COLUMNS.slice(1);
  const { box, results } = await filtered("Filter files", q, (matches) => {
    const found = entries.filter(({ file }) => matches(file.name));
    return found.length ? table(columns, found) : h("p.empty", "No file matches.");
  });
  const node = h(
    "div.page",
    h("h1", plural(entries.length, "file")),
    h(
      "p.lead",
      `Runs and slices are those of ${summary.failures.length ? "the failing" : "all"} tests.`,
    ),
    h("div.filters", box, legend(summary.lines.map((_, element) => evidenceOf(element)))),
    h("section.card", results),
  );
  return { title: "Files", node };
}
