// Shrinks the hit and slice matrices to a size that a picture can show.

import { evidenceOf } from "./evidence.js";
import { summary } from "./program.js";
import { hitAndSlice, loadAllSets } from "./sets.js";
import { loadDetails, loadTests } from "./tests.js";

const WIDTH = 400;
const HEIGHTS = { failed: 10, passed: 210 };

let matrix;

/**
 * `columns` are groups of elements. `failed` and `passed` each have a row for a group of tests,
 * with the share of cells that `hit` and `slice` fill in each column.
 */
export function loadMatrix() {
  matrix ??= shrink();
  return matrix;
}

async function shrink() {
  const [tests, sets] = await Promise.all([loadTests(), loadAllSets()]);
  const ran = [...summary.lines.keys()].filter(
    (element) => !["none", "declaration"].includes(evidenceOf(element)),
  );
  const columns = split(ran, WIDTH);
  const columnOf = new Int32Array(summary.lines.length);
  for (const [column, elements] of columns.entries()) {
    for (const element of elements) {
      columnOf[element] = column;
    }
  }
  async function row(group) {
    const filled = { hit: columns.map(() => 0), slice: columns.map(() => 0) };
    for (const test of group) {
      // A failed test's own sets hold only the slice of its failure.
      const checks = test.outcome === "failed" ? (await loadDetails(test)).checks : [];
      for (const [spectrum, elements] of Object.entries(hitAndSlice(sets[test.index], checks))) {
        const cells = filled[spectrum];
        for (const element of elements) {
          cells[columnOf[element]]++;
        }
      }
    }
    const shares = (cells) => cells.map((count, i) => count / (group.length * columns[i].length));
    return { hit: shares(filled.hit), slice: shares(filled.slice) };
  }
  const band = (outcome) =>
    Promise.all(
      split(
        tests.filter((test) => test.outcome === outcome),
        HEIGHTS[outcome],
      ).map(row),
    );
  return { columns, failed: await band("failed"), passed: await band("passed") };
}

/** At most this many groups, of nearly equal size. */
function split(items, limit) {
  const groups = Math.min(limit, items.length);
  const start = (group) => Math.floor((group * items.length) / groups);
  return Array.from({ length: groups }, (_, group) => items.slice(start(group), start(group + 1)));
}
