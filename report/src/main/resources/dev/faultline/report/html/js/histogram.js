// How the slice ratio is spread over the tests.

import { h } from "./dom.js";
import { number, percent, plural } from "./format.js";

const BINS = 10;

export function histogram(sliced, mean) {
  const bins = new Array(BINS).fill(0);
  for (const { checked, hit } of sliced) {
    bins[Math.min(Math.floor((BINS * checked) / hit), BINS - 1)]++;
  }
  const tallest = Math.max(...bins, 1);
  const bars = bins.map((tests, i) => {
    const label = `${percent(i / BINS)} to ${percent((i + 1) / BINS)}: ${plural(tests, "test")}`;
    const attributes = {
      "--share": tests / tallest,
      title: label,
      role: "img",
      "aria-label": label,
    };
    return h("div.bin", attributes, tests > 0 && h("span", number(tests)));
  });
  const marker = h("div.mean", { "--at": mean }, h("span", `p = ${percent(mean)}`));
  const axis = [0, 0.25, 0.5, 0.75, 1].map((share) => h("span", percent(share)));
  return h("figure.histogram", h("div.bins", bars, marker), h("div.axis", axis));
}
