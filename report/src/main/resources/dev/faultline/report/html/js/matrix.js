// The hit and slice matrices as pictures: a row for a group of tests, a column for a group of lines.

import { h } from "./dom.js";
import { locationOf } from "./program.js";
import { go, sourceHref } from "./route.js";

/** Okabe and Ito's sky blue and orange, which show on light and dark pages alike. */
const INKS = { hit: [60, 150, 220], slice: [230, 130, 0] };

/** `matrix.columns` holds each column's first element; a row is a string of densities, 0 to 9. */
export function matrixPicture(matrix, spectrum) {
  const at = (event) => {
    const column = Math.floor((event.offsetX / event.target.clientWidth) * matrix.columns.length);
    return locationOf(matrix.columns[Math.max(0, Math.min(column, matrix.columns.length - 1))]);
  };
  const pointed = h("span.note");
  const listeners = {
    mousemove: (event) => pointed.replaceChildren(at(event).file),
    mouseleave: () => pointed.replaceChildren(),
    click: (event) => go(sourceHref(at(event))),
  };
  const bands = ["failed", "passed"].map((outcome) => {
    const rows = matrix[spectrum][outcome];
    const label = {
      role: "img",
      "aria-label": `The ${spectrum} matrix of the tests that ${outcome}`,
    };
    const canvas = h(`canvas.${outcome}`, label, { "--rows": rows.length }, listeners);
    return rows.length > 0 && [h("span.note", outcome), paint(canvas, rows, INKS[spectrum])];
  });
  return h("figure.matrix", h("figcaption", h("b", spectrum), pointed), bands);
}

function paint(canvas, rows, ink) {
  const image = new ImageData(rows[0].length, rows.length);
  for (const [cell, density] of [...rows.join("")].entries()) {
    image.data.set([...ink, density === "0" ? 0 : 75 + 20 * Number(density)], 4 * cell);
  }
  Object.assign(canvas, { width: image.width, height: image.height });
  canvas.getContext("2d").putImageData(image, 0, 0);
  return canvas;
}
