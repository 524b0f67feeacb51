// One test: its status, its failure, its checks and their slices.

import { card, h } from "./dom.js";
import { evidenceIn } from "./evidence.js";
import { duration, number, withoutPackage } from "./format.js";
import { funnel, tally } from "./funnel.js";
import { changed, sourceHref } from "./route.js";
import { decode, decodeAll } from "./runs.js";
import { sliceListing } from "./slice-listing.js";
import { excerpt, locationLink } from "./source.js";
import { table } from "./table.js";
import { findTest, hasSlice, loadRow, outcomeSign } from "./tests.js";

const STATUS_NOTES = {
  "no-criterion": "This test checks nothing, so its slice is empty.",
  "not-sliced": "This test was not sliced: only the lines that it ran are known.",
  approximate: "This slice is approximate, and errs on the large side",
};

export async function testView({ params }) {
  const test = await findTest(params.id);
  const row = await loadRow(test.index);
  const ran = test.outcome !== "skipped";
  const note = ran && STATUS_NOTES[test.status];
  const facts = [test.id, test.outcome, ...(ran ? [test.status, duration(test.millis)] : [])];
  const chosen = row.criteria[params.check - 1];
  const node = h(
    "div.page",
    h("h1.test", outcomeSign(test.outcome), h("span", withoutPackage(test.id))),
    h("p.lead", facts.join(" · ")),
    note && h("p.warnings", row.reason ? `${note}: ${row.reason}` : note),
    row.failure && card("Failure", h("pre.trace", { tabindex: 0 }, row.failure)),
    row.criteria.length > 0 && card("Checks", await checkTable(test, row, chosen)),
    ran && (await sliceCard(test, row, chosen)),
  );
  return { title: withoutPackage(test.id), node };
}

function checkTable(test, { criteria }, chosen) {
  const place = (check) => criteria.indexOf(check) + 1;
  const choose = (check) =>
    h(
      "a.chip",
      { href: changed({ check: check === chosen ? undefined : place(check) }) },
      { "aria-current": check === chosen && "true" },
      `${number(decode(check.sets.slice).size)} in slice`,
    );
  const where = (check) => locationLink(check, sourceHref(check, { test: test.id }));
  const columns = [
    { title: "#", style: "num", cell: (check) => String(place(check)) },
    {
      title: "Verdict",
      cell: (check) => h("div.test", outcomeSign(check.held ? "passed" : "failed"), check.kind),
    },
    { title: "Line", cell: where },
    { title: "Code", style: "wide", cell: excerpt },
    { title: "Slice", style: "num", cell: choose },
  ];
  return table(columns, criteria);
}

async function sliceCard(test, row, chosen) {
  const sets = decodeAll({ ...row.sets, ...chosen?.sets });
  const kindOf = (element) => evidenceIn(sets, element, hasSlice(test));
  const touched = [...new Set([...sets.hit, ...sets.inherited])];
  const listed = touched.filter((element) => kindOf(element) !== "ruled-out");
  const whose = chosen ? `check ${row.criteria.indexOf(chosen) + 1}` : "all checks";
  return card(
    hasSlice(test) ? `Slice of ${whose}` : "Lines run",
    funnel(tally(touched.map(kindOf))),
    listed.length
      ? await sliceListing(listed, kindOf, test)
      : h("p.empty", "It holds no production line."),
  );
}
