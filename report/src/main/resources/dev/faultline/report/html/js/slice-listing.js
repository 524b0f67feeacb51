// A set of lines as source, file by file.

import { h } from "./dom.js";
import { plural } from "./format.js";
import { codeRow, onRowClick } from "./listing.js";
import { byFile, fileNamed, summary } from "./program.js";
import { go, sourceHref } from "./route.js";
import { loadSource } from "./source.js";
import { paged } from "./table.js";

export async function sliceListing(elements, evidence, test) {
  async function fileListing([file, members]) {
    const source = await loadSource(file);
    const target = (line) => sourceHref({ file, line }, { test: test.id });
    const rows = members.map((element, i) => {
      const line = summary.lines[element];
      const newMethod = i > 0 && summary.methodOf[members[i - 1]] !== summary.methodOf[element];
      const row = codeRow({
        line,
        tokens: source[line - 1],
        kind: evidence.get(element),
        href: target(line),
      });
      return [newMethod && h("hr"), row];
    });
    const title = h("a", { href: target(summary.lines[members[0]]) }, fileNamed(file).path);
    return h(
      "div.slice-file",
      h("h3", title, h("span.note", plural(members.length, "line"))),
      h(
        "div.listing",
        onRowClick((line) => go(target(line))),
        rows,
      ),
    );
  }
  const list = h("div");
  return [list, await paged(list, [...byFile(elements)], fileListing, 10)];
}
