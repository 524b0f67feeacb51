// A failure as Java printed it, with a link at each frame whose file the report knows.

import { breakable, h } from "./dom.js";
import { filesInPackage } from "./program.js";
import { sourceHref } from "./route.js";

/** As in `at loader/module/pkg.Class.method(File.java:12)`. */
const FRAME = /(?:^|[\s/])((?:[^\s./(]+\.)*)[^\s./(]+\.[^./(]+\(([^:()]+):(\d+)\)/d;

/** The package path and the line of a stack frame in some text, and where the two stand in it. */
export function frameIn(text) {
  const found = FRAME.exec(text);
  if (!found) {
    return undefined;
  }
  const [, packageName, name, line] = found;
  const file = packageName.replaceAll(".", "/") + name;
  return { file, line, start: found.indices[2][0], end: found.indices[3][1] };
}

/** `reached(file)` picks among files of one package path. The links choose `chosen`. */
export function stackTrace(failure, chosen, reached) {
  const lines = failure
    .trimEnd()
    .split(/\r?\n/)
    .map((text) => {
      const frame = /^\s*at /.test(text) && frameIn(text);
      const named = frame ? filesInPackage(frame.file) : [];
      const [file, rival] = named.length > 1 ? named.filter(reached) : named;
      if (!file || rival) {
        return breakable(`${text}\n`);
      }
      const { line, start, end } = frame;
      const href = sourceHref({ file, line }, chosen);
      const link = h("a", { href }, breakable(text.slice(start, end)));
      return [text.slice(0, start), link, `${text.slice(end)}\n`];
    });
  return h("pre.trace", { tabindex: 0 }, lines);
}
