// The files and lines of the program. An element is an index into the summary's per-line arrays.

import { load } from "./data.js";

export const summary = await load("summary");

export const files = summary.files.map((file, index) => ({ ...file, index }));

const filesByName = new Map(files.map((file) => [file.name, file]));
const fileOfElement = new Int32Array(summary.lines.length);
for (const file of files) {
  fileOfElement.fill(file.index, file.first, file.end);
  for (const declaration of file.declarations) {
    fileOfElement[declaration] = file.index;
  }
}

const NO_LINES = { first: 0, end: 0, declarations: [], changed: [], deletions: [] };

/** The file with this package path. Library code that a chain passes through has only its name. */
export const fileNamed = (name) => filesByName.get(name) ?? { name, path: name, ...NO_LINES };

export const isKnown = (name) => filesByName.has(name);

const byPackagePath = Map.groupBy(filesByName.keys(), (name) => name.split("!/").at(-1));

/** The names of the files with a package path. Several modules may each have one. */
export const filesInPackage = (path) => byPackagePath.get(path) ?? [];

export const locationOf = (element) => ({
  file: files[fileOfElement[element]].name,
  line: summary.lines[element],
});

export const methodOf = (element) => summary.methods[summary.methodOf[element]];

/** A file's lines with instructions, and its declarations that are ranked. */
export const elementsOf = (file) => [
  ...Array.from({ length: file.end - file.first }, (_, i) => file.first + i),
  ...file.declarations,
];

export const isChanged = ({ file, line }) => fileNamed(file).changed.includes(line);

const elementsByLine = new Map();

/** The element at a location; undefined for test code and for lines without instructions. */
export function elementAt({ file, line }) {
  if (!elementsByLine.has(file)) {
    const elements = elementsOf(fileNamed(file));
    elementsByLine.set(file, new Map(elements.map((element) => [summary.lines[element], element])));
  }
  return elementsByLine.get(file).get(line);
}

/** Elements, in ascending order, by the name of their file. */
export function byFile(elements) {
  const sorted = [...elements].sort((a, b) => a - b);
  return Map.groupBy(sorted, (element) => locationOf(element).file);
}
