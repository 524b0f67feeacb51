// One test: its status, its failure, its checks and their slices.

import { card, h } from "./dom.js";
import { duration, plural, withoutPackage } from "./format.js";
import { funnel, tally } from "./funnel.js";
import { changed, sourceHref } from "./route.js";
import { evidenceOfTest } from "./sets.js";
import { sliceListing } from "./slice-listing.js";
import { excerpt, locationLink } from "./source.js";
import { stackTrace } from "./stack-trace.js";
import { table } from "./table.js";
import { findTest, hasSlice, loadDetails, outcomeSign } from "./tests.js";

const STATUS_NOTES = {
  "no-criterion": "This test checks nothing, so its slice is empty.",
  "not-sliced": "This test was not sliced: only the lines that it ran are known.",
  approximate: "This slice is approximate, and errs on the large side",
};

export async function testView({ params }) {
  const test = await findTest(params.id);
  const { reason, failure, checks } = await loadDetails(test);
  const ran = test.outcome !== "skipped";
  const note = ran && STATUS_NOTES[test.status];
  const facts = [test.id, test.outcome, ...(ran ? [test.status, duration(test.millis)] : [])];
  const chosen = checks[params.check - 1];
  const node = h(
    "div.page",
    h("h1.test", outcomeSign(test.outcome), h("span", withoutPackage(test.id))),
    h("p.lead", facts.join(" · ")),
    note && h("p.warnings", reason ? `${note}: ${reason}` : note),
    failure && card("Failure", stackTrace(failure, test)),
    checks.length > 0 && card("Checks", await checkTable(test, checks, chosen)),
    ran && (await sliceCard(test, chosen)),
  );
  return { title: withoutPackage(test.id), node };
}

function checkTable(test, checks, chosen) {
  const choose = async (check) => {
    const { slice } = tally((await evidenceOfTest(test, check)).values());
    const href = changed({ check: check === chosen ? undefined : check.number });
    return h("a.chip", { href, "aria-current": check === chosen && "true" }, plural(slice, "line"));
  };
  const verdict = ({ held, kind }) => h("div.test", outcomeSign(held ? "passed" : "failed"), kind);
  const columns = [
    { title: "#", style: "num", cell: (check) => String(check.number) },
    { title: "Verdict", cell: verdict },
    { title: "Line", cell: (check) => locationLink(check, sourceHref(check, { test: test.id })) },
    { title: "Code", style: "wide", cell: excerpt },
    { title: "Slice", style: "num", cell: choose },
  ];
  return table(columns, checks);
}

async function sliceCard(test, chosen) {
  const evidence = await evidenceOfTest(test, chosen);
  const listed = [...evidence.keys()].filter((element) => evidence.get(element) !== "ruled-out");
  const title = `Slice of ${chosen ? `check ${chosen.number}` : "all checks"}`;
  return card(
    hasSlice(test) ? title : "Lines run",
    funnel(tally(evidence.values())),
    listed.length
      ? await sliceListing(listed, evidence, test)
      : h("p.empty", "It holds no production line."),
  );
}
