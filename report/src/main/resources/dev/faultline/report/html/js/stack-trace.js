// A failure as Java printed it, with a link at each frame whose file the report knows.

import { breakable, h } from "./dom.js";
import { isKnown } from "./program.js";
import { sourceHref } from "./route.js";

/** As in `at loader/module/pkg.Class.method(File.java:12)`. */
const FRAME = /^(\s*at (?:\S*\/)?((?:[^\s./]+\.)*)[^\s./]+\.[^\s./(]+\()([^:()]+):(\d+)\)$/;

export function stackTrace(failure, test) {
  const lines = failure
    .trimEnd()
    .split(/\r?\n/)
    .map((text) => {
      const [, start, packageName, name, line] = FRAME.exec(text) ?? [];
      const file = start && packageName.replaceAll(".", "/") + name;
      if (!isKnown(file)) {
        return breakable(`${text}\n`);
      }
      const href = sourceHref({ file, line }, { test: test.id });
      return [start, h("a", { href }, breakable(`${name}:${line}`)), ")\n"];
    });
  return h("pre.trace", { tabindex: 0 }, lines);
}
