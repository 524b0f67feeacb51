// Reads the sets of elements that SetText.java writes, in any of its three forms.

const MORE = "(".charCodeAt(0);
const LAST = "]".charCodeAt(0);

export const isChange = (text) => text.startsWith("~");
const isMask = (text) => text.startsWith("!");
const bitAt = (bytes, bit) => (bytes.charCodeAt(bit >> 3) & (1 << (bit & 7))) !== 0;

/** Calls `visit(start, end)` for each run, until it returns true. */
function forEachRun(text, visit) {
  let at = isChange(text) ? 1 : 0;
  const number = () => {
    let value = 0;
    for (let shift = 0; ; shift += 5) {
      const code = text.charCodeAt(at++);
      if (!(code < LAST)) {
        return value + ((code - LAST) << shift);
      }
      value += (code - MORE) << shift;
    }
  };
  for (let end = 0, done = false; at < text.length && !done; ) {
    const start = end + number();
    end = start + number();
    done = visit(start, end);
  }
}

/** The elements in ascending order. A mask needs `hit`, the decoded hit set. */
export function decode(text, hit) {
  if (isMask(text)) {
    const bytes = atob(text.slice(1));
    return hit.filter((_, position) => bitAt(bytes, position));
  }
  const elements = [];
  forEachRun(text, (start, end) => {
    for (let element = start; element < end; element++) {
      elements.push(element);
    }
  });
  return elements;
}

/** Turns a `Set` into the one that a text describes, as runs or as a change to it. */
export function apply(text, set) {
  if (!isChange(text)) {
    set.clear();
  }
  for (const element of decode(text)) {
    if (!set.delete(element)) {
      set.add(element);
    }
  }
}

/** How many elements come before this one in a set of runs; -1 if the set lacks it. */
export function positionIn(text, element) {
  let before = 0;
  let position = -1;
  forEachRun(text, (start, end) => {
    if (start <= element && element < end) {
      position = before + element - start;
    }
    before += end - start;
    return element < end;
  });
  return position;
}

/** `position` is the element's in the hit set. */
export function holds(text, element, position) {
  return isMask(text)
    ? position >= 0 && bitAt(atob(text.slice(1)), position)
    : positionIn(text, element) >= 0;
}
