// Finds files, lines, types, methods and tests by name, the closest match first.

import { load } from "./data.js";
import { matcher, plain } from "./filter.js";
import { files, locationOf, summary } from "./program.js";
import { href, sourceHref } from "./route.js";
import { frameIn } from "./stack-trace.js";
import { loadTests } from "./tests.js";

let entries;

/** Each match has a `kind`, a `name` and a function that gives its `target`. */
export async function findMatches(query) {
  entries ??= Promise.all([loadTests(), load("names")]).then((all) => entriesOf(...all));
  const others = await entries;
  for (const reading of readings(query.trim())) {
    const [, start, line] = /^(.*?)(?::(\d+)(?::\d*)?|:{1,2})?$/s.exec(reading);
    const matches = [...closest(filesAt(line), start), ...closest(others, line ? reading : start)];
    if (matches.length) {
      return matches.sort((a, b) => a.distance - b.distance);
    }
  }
  return [];
}

/** What pasted text may mean. A later reading counts only if no earlier one matches. */
function readings(query) {
  const frame = frameIn(query);
  const withoutArguments = query.replace(/\(.*\)/s, "").replace(/;$/, "");
  return [
    frame && `${frame.file}:${frame.line}`,
    query,
    // A file and a line in brackets, as an editor's console links them.
    /[^\s(]+\.\w+:\d+/.exec(query)?.[0],
    // JUnit 4 writes `method(Class)`.
    query.replace(/^([^.(]+)\(([\w.$]+)\)$/s, "$2#$1"),
    withoutArguments,
    // An abstract method and a test's helper have no entry, and Surefire writes `Class.method:12`.
    withoutArguments.replace(/(?<=\p{Lu}[\w$]*)(?:[.#]|::)\p{Ll}[\w$]*(?=(?::\d+)?$)/u, ""),
  ].filter((reading) => reading !== undefined);
}

function filesAt(line) {
  return files.map(({ name, path }) => ({
    kind: "file",
    name: line ? `${name}:${line}` : name,
    text: path.endsWith(name) ? path : `${name} ${path}`,
    stem: path.replace(/\.\w+$/, ""),
    target: () => sourceHref({ file: name, line }),
  }));
}

function entriesOf(tests, names) {
  const entry = (kind, name, stem, target) => ({ kind, name, text: name, stem, target });
  const method = ({ name, first }) =>
    entry("method", name, name.split("(")[0], () => sourceHref(locationOf(first)));
  const test = ({ id, outcome }) =>
    entry(`${outcome} test`, id, id.split("[")[0], () => href("test", { id }));
  const named = ([kind, name, file, line]) => {
    const outer = file.replace(/\.\w+$/, "").replaceAll("/", ".");
    const full = kind === "type" ? `${outer}.${name}` : name;
    // A file's own type is found as that file.
    const own = kind === "type" && `.${outer}`.endsWith(`.${name}`);
    return own ? [] : entry(kind, full, full, () => sourceHref({ file, line }));
  };
  return [...summary.methods.map(method), ...tests.map(test), ...names.flatMap(named)];
}

/** A whole name beats the start of one, which beats any other part. */
function closest(candidates, query) {
  const matches = matcher(query);
  const asked = `.${plain(query)}`;
  const distance = ({ text, stem }) => {
    const names = [text, stem].map((name) => `.${plain(name)}`);
    const tests = [(name) => name.endsWith(asked), (name) => name.includes(asked), () => true];
    return tests.findIndex((holds) => names.some(holds));
  };
  return candidates
    .filter(({ text }) => matches(text))
    .map((entry) => ({ ...entry, distance: distance(entry) }));
}
