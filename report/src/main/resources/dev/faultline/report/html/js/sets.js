// Which lines each test ran, and which of them its checks depend on.

import { load } from "./data.js";
import { summary } from "./program.js";
import { apply, decode, holds, isChange, positionIn } from "./set-text.js";
import { hasSlice, loadTests } from "./tests.js";

/** As in Involvement.java: an approximate slice rules nothing out. */
const bystander = (test) =>
  hasSlice(test) && test.status !== "approximate" ? "ruled-out" : "unsliced";

/** The sets of a test, last, after those of the tests before it in its file. */
async function loadSetsUpTo({ index }) {
  const file = await load(`sets-${Math.floor(index / summary.setsPerFile)}`);
  return file.slice(0, (index % summary.setsPerFile) + 1).map(named);
}

/** Each name but `hit` is a kind of evidence. `inherited` may be a change from the test before. */
const named = ([hit, slice, relevant, inherited, held]) => ({
  hit,
  slice,
  relevant,
  inherited,
  held,
});

/** Every test's sets, as text, in the order of the tests. */
export async function loadAllSets() {
  const files = Math.ceil((await loadTests()).length / summary.setsPerFile);
  return (await Promise.all(Array.from({ length: files }, (_, i) => load(`sets-${i}`))))
    .flat()
    .map(named);
}

/** A map from each element that a test ran or inherited to its evidence, for one check or all. */
export async function evidenceOfTest(test, check) {
  const rows = await loadSetsUpTo(test);
  const inherited = new Set();
  const start = rows.findLastIndex((row) => !isChange(row.inherited));
  for (const row of check ? [...rows.slice(start), check] : rows.slice(start)) {
    apply(row.inherited, inherited);
  }
  const hit = decode(rows.at(-1).hit);
  const { slice, relevant, held = "" } = check ?? rows.at(-1);
  const weakestFirst = [
    [bystander(test), hit],
    ["held", decode(held)],
    ["inherited", [...inherited]],
    ["relevant", decode(relevant, hit)],
    ["slice", decode(slice, hit)],
  ];
  return new Map(weakestFirst.flatMap(([kind, set]) => set.map((element) => [element, kind])));
}

/** `{ test, kind }` for each test that ran or inherited an element. */
export async function testsOfElement(element) {
  const [tests, rows] = await Promise.all([loadTests(), loadAllSets()]);
  let inherited = false;
  return tests.flatMap((test) => {
    const row = rows[test.index];
    const position = positionIn(row.hit, element);
    const has = (kind) => holds(row[kind], element, position);
    inherited = has("inherited") !== (isChange(row.inherited) && inherited);
    const kind =
      ["slice", "relevant", "held"].find(has) ??
      (inherited ? "inherited" : position >= 0 && bystander(test));
    return kind ? { test, kind } : [];
  });
}

/** A test's hit set, and the union of its slice with those of some checks. */
export function hitAndSlice(row, checks) {
  const hit = decode(row.hit);
  const slices = [row, ...checks].map(({ slice }) => decode(slice, hit));
  return { hit, slice: checks.length ? [...new Set(slices.flat())] : slices[0] };
}

/** How many lines each check's slice holds. */
export async function sliceSizes(test, checks) {
  const hit = decode((await loadSetsUpTo(test)).at(-1).hit);
  return checks.map(({ slice }) => decode(slice, hit).length);
}
