// A set of lines as source, file by file.

import { breakable, h } from "./dom.js";
import { plural } from "./format.js";
import { codeRow, onRowClick } from "./listing.js";
import { byFile, fileNamed, summary } from "./program.js";
import { go, sourceHref } from "./route.js";
import { loadSource } from "./source.js";
import { paged } from "./table.js";

/** Its links choose `chosen`, so that the source has the same marks. */
export async function sliceListing(elements, kindOf, chosen, heading = "h3") {
  async function fileListing([file, members]) {
    const source = await loadSource(file);
    const target = (line) => sourceHref({ file, line }, chosen);
    const rows = members.map((element, i) => {
      const line = summary.lines[element];
      const newMethod = i > 0 && summary.methodOf[members[i - 1]] !== summary.methodOf[element];
      const row = codeRow({
        file: fileNamed(file),
        line,
        tokens: source[line - 1],
        kind: kindOf(element),
        href: target(line),
      });
      return [newMethod && h("hr"), row];
    });
    const title = h(
      "a",
      { href: target(summary.lines[members[0]]) },
      breakable(fileNamed(file).path),
    );
    return h(
      "div.slice-file",
      h(heading, title, h("span.note", plural(members.length, "line"))),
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
