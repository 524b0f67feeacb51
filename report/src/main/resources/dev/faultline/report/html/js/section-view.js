// An extra section: a title, plots and tables of text.

import { load } from "./data.js";
import { breakable, card, h } from "./dom.js";
import { filtered } from "./filter.js";
import { plot } from "./plot.js";
import { isKnown, summary } from "./program.js";
import { href, sourceHref } from "./route.js";
import { table } from "./table.js";
import { loadTests } from "./tests.js";
import { uncheckedLink } from "./unchecked.js";

const PAGE = 25;
const NUMERIC = /^[^\p{L}]{0,24}$/u;

export async function sectionView({ params: { title, q = "" } }) {
  const index = summary.sections.indexOf(title);
  if (index < 0) {
    throw new Error(`This report has no section named ${title}.`);
  }
  const [{ tables, plots }, tests] = await Promise.all([load(`section-${index}`), loadTests()]);
  const ids = new Set(tests.map((test) => test.id));
  const { box, results } = await filtered("Filter rows", q, async (matches, query) => {
    // A table without rows says "None", which a filter must not make it say.
    const shown = tables
      .map((each) => ({ ...each, found: each.rows.filter((row) => matches(row.join(" "))) }))
      .filter(({ found }) => found.length > 0 || !query.trim());
    return shown.length || !tables.length
      ? h("div.stack", await Promise.all(shown.map((each) => tableCard(each, ids))))
      : h("p.empty", "No row matches.");
  });
  const long = tables.some(({ rows }) => rows.length > PAGE);
  const pictures = plots.map(([name, drawing]) => card(name, plot(drawing)));
  const gallery = plots.length > 0 && h("div.plots", pictures);
  const lead =
    index === 0 && summary.sliced && !summary.partial && h("p.lead", uncheckedLink(), ".");
  return { title, node: h("div.page", h("h1", title), lead, (long || q) && box, results, gallery) };
}

async function tableCard({ title, note, columns, rows, found }, testIds) {
  const styled = columns.map((name, i) => ({
    title: name,
    style: rows.every((row) => NUMERIC.test(row[i])) ? "num.figure" : "text",
    cell: (row) => linked(row[i], testIds),
  }));
  const content = found.length ? await table(styled, found, PAGE) : h("p.empty", "None.");
  return card(title, note && h("p.note", note), columns.length > 0 && content);
}

/** A cell that names a test, a file or a line links to it. */
function linked(text, testIds) {
  if (testIds.has(text)) {
    return h("a", { href: href("test", { id: text }) }, breakable(text));
  }
  const [, file, line] = /^(.*?)(?::(\d+))?$/s.exec(text);
  return isKnown(file)
    ? h("a", { href: sourceHref({ file, line }) }, breakable(text))
    : breakable(text);
}
