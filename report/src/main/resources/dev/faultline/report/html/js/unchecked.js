// The lines that ran and that no check could notice, as `faultline coverage` lists them.

import { h } from "./dom.js";
import { plural } from "./format.js";
import { summary } from "./program.js";
import { href, WHOLE_RUN } from "./route.js";
import { sliceListing } from "./slice-listing.js";

const title = plural(summary.unchecked.length, "line runs unchecked", "lines run unchecked");

export const uncheckedLink = () => h("a.unchecked-lines", { href: href("unchecked") }, title);

export async function uncheckedView() {
  if (summary.partial) {
    throw new Error("Only a run of the whole suite knows which lines run unchecked.");
  }
  const doubtful = summary.statuses.some(
    ({ name, tests }) => tests > 0 && ["approximate", "not-sliced"].includes(name),
  );
  const node = h(
    "div.page",
    h("h1", summary.sliced ? title : "Without slices, no line is known to be unchecked"),
    h("p.lead", "Tests run these lines, but no check could notice what they do."),
    doubtful &&
      h(
        "p.warnings",
        "Some slices are missing or approximate, so what those tests ran is left out.",
      ),
    h("section.card", await sliceListing(summary.unchecked, () => "unchecked", WHOLE_RUN, "h2")),
  );
  return { title, node };
}
