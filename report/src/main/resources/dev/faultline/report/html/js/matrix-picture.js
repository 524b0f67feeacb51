// A matrix as a picture. The pointer or the arrow keys name a line, and a click or Enter opens it.

import { h } from "./dom.js";
import { baseName } from "./format.js";
import { locationOf } from "./program.js";
import { go, sourceHref } from "./route.js";

/** A blue and an orange that show on light and dark pages alike. */
const INKS = { hit: [40, 130, 205], slice: [225, 110, 0] };

export function matrixPicture(matrix, spectrum) {
  const { columns } = matrix;
  const pointed = h("span.note", { "aria-live": "polite" });
  let column = 0;
  const point = (to) => {
    column = Math.max(0, Math.min(to, columns.length - 1));
    const location = locationOf(columns[column][0]);
    pointed.replaceChildren(`${baseName(location.file)}:${location.line}`);
    return location;
  };
  const under = (event) => Math.floor((event.offsetX / event.target.clientWidth) * columns.length);
  const keys = {
    ArrowLeft: () => point(column - 1),
    ArrowRight: () => point(column + 1),
    Enter: () => go(sourceHref(point(column))),
  };
  const listeners = {
    mousemove: (event) => point(under(event)),
    mouseleave: () => pointed.replaceChildren(),
    click: (event) => go(sourceHref(point(under(event)))),
    focus: () => point(column),
    keydown: (event) => keys[event.key]?.(),
  };
  const bands = ["failed", "passed"].map((outcome) => {
    const rows = matrix[outcome].map((row) => row[spectrum]);
    const label = `The ${spectrum} matrix of the tests that ${outcome}`;
    const attributes = { role: "img", tabindex: 0, "aria-label": label, "--rows": rows.length };
    const canvas = h(`canvas.${outcome}`, attributes, listeners);
    return rows.length > 0 && [h("span.note", outcome), paint(canvas, rows, INKS[spectrum])];
  });
  return h("figure.matrix", h("figcaption", h("b", spectrum), pointed), bands);
}

function paint(canvas, rows, ink) {
  const image = new ImageData(rows[0].length, rows.length);
  for (const [cell, share] of rows.flat().entries()) {
    image.data.set([...ink, share && 50 + 205 * Math.sqrt(share)], 4 * cell);
  }
  Object.assign(canvas, { width: image.width, height: image.height });
  canvas.getContext("2d").putImageData(image, 0, 0);
  return canvas;
}
