// A matrix as a picture. Pointing at it names the file, and clicking opens it.

import { h } from "./dom.js";
import { locationOf } from "./program.js";
import { go, sourceHref } from "./route.js";

/** A blue and an orange that show on light and dark pages alike. */
const INKS = { hit: [40, 130, 205], slice: [225, 110, 0] };

export function matrixPicture(matrix, spectrum) {
  const { columns } = matrix;
  const at = (event) => {
    const column = Math.floor((event.offsetX / event.target.clientWidth) * columns.length);
    return locationOf(columns[Math.max(0, Math.min(column, columns.length - 1))][0]);
  };
  const pointed = h("span.note");
  const listeners = {
    mousemove: (event) => pointed.replaceChildren(at(event).file),
    mouseleave: () => pointed.replaceChildren(),
    click: (event) => go(sourceHref(at(event))),
  };
  const bands = ["failed", "passed"].map((outcome) => {
    const rows = matrix[outcome].map((row) => row[spectrum]);
    const label = `The ${spectrum} matrix of the tests that ${outcome}`;
    const attributes = { role: "img", "aria-label": label, "--rows": rows.length };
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
