// Hit against slice: the slice ratio, both matrices, and what slicing does to the ranking.

import { card, h } from "./dom.js";
import { percent, plural } from "./format.js";
import { histogram } from "./histogram.js";
import { loadMatrix } from "./matrix.js";
import { matrixPicture } from "./matrix-picture.js";
import { summary } from "./program.js";
import { rankChanges } from "./rank-changes.js";
import { loadTests } from "./tests.js";

const TITLE = "Hit against slice";

export async function comparisonView({ options }) {
  const sliced = (await loadTests()).filter(
    (test) => test.outcome !== "skipped" && test.status !== "not-sliced" && test.hit > 0,
  );
  if (!sliced.length) {
    const note = h("p.lead", "No test in this result has both a slice and lines that it ran.");
    return { title: TITLE, node: h("div.page", h("h1", TITLE), note) };
  }
  const matrix = await loadMatrix();
  const lead = `On average, ${percent(summary.sliceRatio)} of the lines that a test runs influence its checks.`;
  const node = h(
    "div.page",
    h("h1", TITLE),
    h("p.lead", lead),
    h(
      "div.columns.pictures",
      card(
        "Slice ratio",
        h(
          "p.note",
          `The share of its lines that any of its checks needs, for ${plural(sliced.length, "sliced test")}; p is the mean.`,
        ),
        histogram(sliced, summary.sliceRatio),
      ),
      card(
        "Matrices",
        h("p.note", "A row is a group of tests, and a column a group of lines that ran."),
        h("div.matrices", matrixPicture(matrix, "hit"), matrixPicture(matrix, "slice")),
      ),
    ),
    summary.failures.length > 0 && card("Rank changes", await rankChanges(options)),
  );
  return { title: TITLE, node };
}
