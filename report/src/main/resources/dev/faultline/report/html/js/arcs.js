// Draws a chain onto a listing: a numbered node at each step in the file, and arcs between them.

import { svg } from "./dom.js";

const RIGHT = 44;
const RADIUS = 9;

/** `middle(line)` is the height of a line's centre in the listing. */
export function arcs(chain, file, middle) {
  const here = (step) => step?.file === file && !step.folded && middle(step.line) !== undefined;
  const paths = chain.map((step, i) => {
    const from = chain[i - 1];
    if (!here(step) || !here(from) || from.line === step.line) {
      return undefined;
    }
    const [start, end] = [middle(from.line), middle(step.line)];
    const edge = RIGHT - RADIUS;
    const lane = edge - Math.min(30, 8 + 5 * Math.log2(Math.abs(step.line - from.line)));
    const turn = Math.sign(end - start) * 8;
    const d = `M${edge} ${start} H${lane + 8} Q${lane} ${start} ${lane} ${start + turn}
      V${end - turn} Q${lane} ${end} ${lane + 8} ${end} H${edge}`;
    return [
      svg(step.potential ? "path.potential" : "path", { d }),
      svg("path.head", { d: `M${edge} ${end} l-6 -4 v8 z` }),
    ];
  });
  const numbered = chain.map((step, i) => ({ ...step, number: i + 1 })).filter(here);
  const nodes = [...Map.groupBy(numbered, (step) => step.line)].map(([line, steps]) => {
    const numbers = steps.map((step) => step.number);
    const role = numbers.at(-1) === chain.length ? ".target" : numbers[0] === 1 ? ".failure" : "";
    const label = numbers.length > 2 ? `${numbers[0]}…` : numbers.join(",");
    const width = 2 * RADIUS + 6 * Math.max(0, label.length - 2);
    return svg(
      `g${role}`,
      { transform: `translate(${RIGHT - RADIUS} ${middle(line)})` },
      svg("rect", { y: -RADIUS, width, height: 2 * RADIUS, rx: RADIUS }),
      svg("text", { x: width / 2 }, label),
    );
  });
  return svg("svg.arcs", { "aria-hidden": "true" }, paths, nodes);
}
