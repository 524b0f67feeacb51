// A plot that Svg.java drew, which has escaped its text.

import { h } from "./dom.js";

export function plot(drawing) {
  return h(
    "figure.plot",
    new DOMParser().parseFromString(drawing, "image/svg+xml").documentElement,
  );
}
