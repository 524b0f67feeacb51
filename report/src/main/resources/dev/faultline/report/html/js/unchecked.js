// The lines that ran and that no check depends on, as coverage counts them.

import { h } from "./dom.js";
import { plural } from "./format.js";
import { summary } from "./program.js";
import { href } from "./route.js";
import { sliceListing } from "./slice-listing.js";

const title = plural(summary.unchecked.length, "line runs unchecked", "lines run unchecked");

export const uncheckedLink = () => h("a.unchecked-lines", { href: href("unchecked") }, title);

export async function uncheckedView() {
  const doubtful = summary.statuses.some(
    ({ name, tests }) => tests > 0 && ["approximate", "not-sliced"].includes(name),
  );
  const node = h(
    "div.page",
    h("h1", summary.sliced ? title : "Without slices, no line is known to be unchecked"),
    h("p.lead", "Tests run these lines, but they are in the slice of no check."),
    doubtful && h("p.warnings", "Some slices are missing or approximate, so this list may be off."),
    h("section.card", await sliceListing(summary.unchecked, () => "unchecked", "h2")),
  );
  return { title, node };
}
