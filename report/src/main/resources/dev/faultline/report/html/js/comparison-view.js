// Hit against slice: the slice ratio, both matrices, and what slicing does to the ranking.

import { load } from "./data.js";
import { card, h } from "./dom.js";
import { percent, plural } from "./format.js";
import { histogram } from "./histogram.js";
import { matrixPicture } from "./matrix.js";
import { summary } from "./program.js";
import { rankChanges } from "./rank-changes.js";

const TITLE = "Hit against slice";

export async function comparisonView({ options }) {
  const { ratio, matrix } = await load("comparison");
  if (ratio.tests === 0) {
    const note = h("p.lead", "No test in this result has both a slice and lines that it ran.");
    return { title: TITLE, node: h("div.page", h("h1", TITLE), note) };
  }
  const lead = `On average, ${percent(ratio.mean)} of the lines that a test runs influence its checks.`;
  const node = h(
    "div.page",
    h("h1", TITLE),
    h("p.lead", lead),
    h(
      "div.columns.pictures",
      card(
        "Slice ratio",
        h("p.note", `|slice| / |hit| for ${plural(ratio.tests, "sliced test")}; p is the mean.`),
        histogram(ratio.bins, ratio.mean),
      ),
      card(
        "Matrices",
        h("p.note", "Tests run down, and the lines that any test ran run across."),
        h("div.matrices", matrixPicture(matrix, "hit"), matrixPicture(matrix, "slice")),
      ),
    ),
    summary.failures.length > 0 && card("Rank changes", await rankChanges(options)),
  );
  return { title: TITLE, node };
}
