// Decodes the sets of indices that Runs.java writes.

const MORE = "(".charCodeAt(0);
const LAST = "]".charCodeAt(0);

export function decode(text) {
  let position = 0;
  const number = () => {
    let value = 0;
    for (let shift = 0; ; shift += 5) {
      const code = text.charCodeAt(position++);
      if (!(code < LAST)) {
        return value + ((code - LAST) << shift);
      }
      value += (code - MORE) << shift;
    }
  };
  const indices = new Set();
  let next = 0;
  while (position < text.length) {
    next += number();
    for (const end = next + number(); next < end; next++) {
      indices.add(next);
    }
  }
  return indices;
}

/** Decodes each value of an object such as `{ hit, slice, relevant, inherited }`. */
export function decodeAll(sets) {
  return Object.fromEntries(Object.entries(sets).map(([name, text]) => [name, decode(text)]));
}
