// Finds files, lines, methods and tests by name, the closest match first.

import { matcher, plain } from "./filter.js";
import { files, locationOf, summary } from "./program.js";
import { href, sourceHref } from "./route.js";
import { loadTests } from "./tests.js";

/** Each match has a `kind`, a `name` and a function that gives its `target`. */
export async function findMatches(query) {
  const [, start, line] = /^(.*?)(?::(\d+)(?::\d*)?|:{1,2})?$/s.exec(query.trim());
  const file = ({ name, path }) => ({
    kind: "file",
    name: line ? `${name}:${line}` : name,
    text: path,
    stem: path.replace(/\.\w+$/, ""),
    target: () => sourceHref({ file: name, line }),
  });
  const method = ({ name, first }) => ({
    kind: "method",
    name,
    text: name,
    stem: name.split("(")[0],
    target: () => sourceHref(locationOf(first)),
  });
  const test = ({ id, outcome }) => ({
    kind: `${outcome} test`,
    name: id,
    text: id,
    stem: id.split("[")[0],
    target: () => href("test", { id }),
  });
  const others = [...summary.methods.map(method), ...(await loadTests()).map(test)];
  return [...closest(files.map(file), start), ...closest(others, line ? query.trim() : start)].sort(
    (a, b) => a.distance - b.distance,
  );
}

/** A whole name beats the start of one, which beats any other part. */
function closest(entries, query) {
  const matches = matcher(query);
  const asked = `.${plain(query)}`;
  const distance = ({ text, stem }) => {
    const names = [text, stem].map((name) => `.${plain(name)}`);
    const tests = [(name) => name.endsWith(asked), (name) => name.includes(asked), () => true];
    return tests.findIndex((holds) => names.some(holds));
  };
  return entries
    .filter(({ text }) => matches(text))
    .map((entry) => ({ ...entry, distance: distance(entry) }));
}
