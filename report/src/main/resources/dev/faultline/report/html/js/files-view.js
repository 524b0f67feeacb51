// Every production file, the most suspicious first.

import { breakable, h } from "./dom.js";
import { legend, ORDER } from "./evidence.js";
import { filtered } from "./filter.js";
import { number, plural } from "./format.js";
import { bar, tally } from "./funnel.js";
import { elementsOf, files, summary } from "./program.js";
import { sourceHref } from "./route.js";
import { rankChip } from "./suspects.js";
import { table } from "./table.js";

const COLUMNS = [
  { title: "Best rank", style: "num", cell: ({ top }) => top && rankChip(top) },
  {
    title: "File",
    style: "wide",
    cell: ({ file, line }) =>
      h("a.name", { href: sourceHref({ file: file.name, line }) }, breakable(file.name)),
  },
  { title: "Evidence", cell: ({ counts }) => bar(counts, ORDER) },
  { title: "Lines", style: "num", cell: ({ file }) => number(file.end - file.first) },
];

/** A kind of evidence has its column only where some line is of that kind. */
const COUNTED = { slice: "In slice", "ruled-out": "Ruled out", unchecked: "Unchecked" };

export async function filesView(route, { ranking, kindOf, subject }) {
  const kinds = new Set(summary.lines.map((_, element) => kindOf(element)));
  const place = (suspect) => suspect?.best ?? Number.MAX_SAFE_INTEGER;
  const entries = files
    .filter((file) => elementsOf(file).length > 0)
    .map((file) => {
      const elements = elementsOf(file);
      const best = elements.reduce((a, b) => (place(ranking.of(b)) < place(ranking.of(a)) ? b : a));
      const top = ranking.of(best);
      const sliced = elements.find((element) => kindOf(element) === "slice");
      return {
        file,
        top,
        line: top ? top.location.line : subject ? summary.lines[sliced] : undefined,
        counts: tally(elements.map(kindOf)),
      };
    })
    .sort((a, b) => place(a.top) - place(b.top) || (subject ? b.counts.slice - a.counts.slice : 0));
  const counted = Object.entries(COUNTED)
    .filter(([kind]) => kinds.has(kind))
    .map(([kind, title]) => ({ title, style: "num", cell: ({ counts }) => number(counts[kind]) }));
  const columns = [...COLUMNS.slice(ranking.suspects.length ? 0 : 1), ...counted];
  const { box, results } = await filtered("Filter files", route.params.q ?? "", (matches) => {
    const found = entries.filter(({ file }) => matches(file.name));
    return found.length ? table(columns, found) : h("p.empty", "No file matches.");
  });
  const whole = summary.failures.length ? "the failing tests" : "all tests";
  const node = h(
    "div.page",
    h("h1", plural(entries.length, "file")),
    h("p.lead", `The marks are those of ${subject || whole}.`),
    h("div.filters", box, legend(kinds)),
    h("section.card", results),
  );
  return { title: "Files", node };
}
