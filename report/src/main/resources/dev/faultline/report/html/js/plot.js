// A scatter plot of one or two series.

import { h, svg } from "./dom.js";

const WIDTH = 360;
const HEIGHT = 260;
const STEPS = [0, 0.25, 0.5, 0.75, 1];

/** Both axes start at 0. Each series has a `name` and equally long `x` and `y`. */
export function plot({ across, up, series }) {
  const end = (axis) => {
    const most = series.reduce((max, each) => each[axis].reduce((a, b) => Math.max(a, b), max), 1);
    return Math.ceil(most / 20) * 20;
  };
  const [right, top] = [end("x"), end("y")];
  const grid = STEPS.map((step) => [
    svg("line", { x1: 0, x2: WIDTH, y1: step * HEIGHT, y2: step * HEIGHT }),
    svg("text.tick", { x: -6, y: (1 - step) * HEIGHT + 4 }, String(step * top)),
    svg("text", { x: step * WIDTH, y: HEIGHT + 16 }, String(step * right)),
  ]);
  const dots = series.map(({ x, y }, n) =>
    svg(
      `g.series-${n}`,
      x.map((_, i) =>
        svg("circle", { cx: (x[i] / right) * WIDTH, cy: (1 - y[i] / top) * HEIGHT, r: 2 }),
      ),
    ),
  );
  const picture = svg(
    "svg",
    {
      viewBox: `-48 -10 ${WIDTH + 62} ${HEIGHT + 48}`,
      role: "img",
      "aria-label": `${up} against ${across}`,
    },
    grid,
    svg("text", { x: WIDTH / 2, y: HEIGHT + 34 }, across),
    svg("text", { transform: `translate(-36 ${HEIGHT / 2}) rotate(-90)` }, up),
    dots,
  );
  const legend = series.map(({ name }, n) => h(`span.series-${n}`, `● ${name}`));
  return h("figure.plot", picture, h("figcaption", legend));
}
