// Which lines each test ran, and which of them its checks depend on.

import { load } from "./data.js";
import { summary } from "./program.js";
import { decode, holds, positionIn } from "./set-text.js";
import { hasSlice, loadTests } from "./tests.js";

/** The sets that follow a test's hit set, strongest first. Each names its kind of evidence. */
const KINDS = ["slice", "relevant", "inherited", "held"];

const bystander = (test) => (hasSlice(test) ? "ruled-out" : "unsliced");

async function loadSets({ index }) {
  const file = await load(`sets-${Math.floor(index / summary.setsPerFile)}`);
  return file[index % summary.setsPerFile];
}

/** Every test's sets, as text, in the order of the tests. */
export async function loadAllSets() {
  const files = Math.ceil((await loadTests()).length / summary.setsPerFile);
  return (await Promise.all(Array.from({ length: files }, (_, i) => load(`sets-${i}`)))).flat();
}

/** A map from each element that a test ran or inherited to its evidence, for one check or all. */
export async function evidenceOfTest(test, check) {
  const [hitText, ...ofTest] = await loadSets(test);
  const hit = decode(hitText);
  const evidence = new Map(hit.map((element) => [element, bystander(test)]));
  for (const [i, text] of [...(check?.sets ?? ofTest).entries()].reverse()) {
    for (const element of decode(text, hit)) {
      evidence.set(element, KINDS[i]);
    }
  }
  return evidence;
}

/** `{ test, kind }` for each test that ran or inherited an element. */
export async function testsOfElement(element) {
  const [tests, sets] = await Promise.all([loadTests(), loadAllSets()]);
  return tests.flatMap((test) => {
    const [hit, ...others] = sets[test.index];
    const position = positionIn(hit, element);
    const kind =
      KINDS[others.findIndex((text) => holds(text, element, position))] ??
      (position >= 0 && bystander(test));
    return kind ? { test, kind } : [];
  });
}

/** A test's hit set and its slice over all checks, from its sets as text. */
export function hitAndSlice([hitText, sliceText], checks = []) {
  const hit = decode(hitText);
  const slices = [sliceText, ...checks.map((check) => check.sets[0])].map((text) =>
    decode(text, hit),
  );
  return { hit, slice: checks.length ? [...new Set(slices.flat())] : slices[0] };
}
