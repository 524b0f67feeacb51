// Source text, loaded a file at a time.

import { load } from "./data.js";
import { breakable, h } from "./dom.js";
import { baseName } from "./format.js";
import { fileNamed, isKnown } from "./program.js";
import { sourceHref } from "./route.js";
import { tokenize } from "./syntax.js";

const sources = new Map();

/** The lines of a file as tokens; none where the result holds no source. */
export function loadSource(name) {
  if (!sources.has(name)) {
    const file = fileNamed(name);
    const read = async () => tokenize(await load(`source-${file.index}`), name);
    sources.set(name, file.hasSource ? read() : Promise.resolve([]));
  }
  return sources.get(name);
}

export function coloured(tokens = []) {
  return tokens.map(({ kind, text }) => (kind === "plain" ? text : h(`span.t-${kind}`, text)));
}

/** One line of code without its indentation. */
export async function excerpt({ file, line }) {
  const tokens = (await loadSource(file))[line - 1];
  if (!tokens) {
    return h("code.excerpt.missing", "no source");
  }
  const trimmed = tokens.map((token, i) =>
    i ? token : { ...token, text: token.text.trimStart() },
  );
  return h("code.excerpt", coloured(trimmed));
}

/** A link to a place in the source that chooses `chosen`; nothing if the page lacks the file. */
export const placeLink = (place, chosen) =>
  place && isKnown(place.file) && locationLink(place, sourceHref(place, chosen));

export function locationLink({ file, line }, href) {
  return h(
    "a.location",
    { href, title: `${fileNamed(file).path}:${line}` },
    breakable(`${baseName(file)}:${line}`),
  );
}
