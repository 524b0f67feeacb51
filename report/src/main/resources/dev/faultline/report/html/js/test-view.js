// One test: its status, its failure, its checks and their slices.

import { breakable, card, h } from "./dom.js";
import { baseName, duration, plural, withoutPackage } from "./format.js";
import { funnel, tally } from "./funnel.js";
import { byFile } from "./program.js";
import { changed } from "./route.js";
import { evidenceOfTest, sliceSizes } from "./sets.js";
import { sliceListing } from "./slice-listing.js";
import { excerpt, placeLink } from "./source.js";
import { stackTrace } from "./stack-trace.js";
import { table } from "./table.js";
import { findTest, hasSlice, loadDetails, outcomeSign } from "./tests.js";

const STATUS_NOTES = {
  "no-criterion": "This test checks nothing, so its slice is empty.",
  "not-sliced": "This test was not sliced: only the lines that it ran are known.",
  approximate: "This slice is approximate, so a line outside it may still matter",
};

/** To open a test chooses nothing. Its links into the source do, and so do its checks. */
export async function testView({ params }, choice) {
  const test = await findTest(params.id);
  const { reason, failure, checks } = await loadDetails(test);
  const ran = test.outcome !== "skipped";
  const note = ran && STATUS_NOTES[test.status];
  const facts = [test.id, test.outcome, ...(ran ? [test.status, duration(test.millis)] : [])];
  const own = choice.test === test;
  const check = own ? checks[choice.check?.number - 1] : undefined;
  const chosen = { test: test.id, check: check?.number };
  const evidence = await evidenceOfTest(test, check);
  const reached = new Set([...byFile(evidence.keys()).keys(), ...checks.map(({ file }) => file)]);
  const slices = ran ? await sliceCards(test, check, evidence) : [];
  const choose = h("a.choose", { href: changed(chosen) }, "Choose this test");
  const node = h(
    "div.page",
    h("h1.test", outcomeSign(test.outcome), h("span", breakable(withoutPackage(test.id)))),
    h("p.lead", breakable(facts.join(" · ")), ran && !own && [" · ", choose]),
    note && h("p.warnings", reason ? `${note}: ${reason}` : note),
    failure &&
      card(
        "Failure",
        stackTrace(failure, chosen, (file) => reached.has(file)),
      ),
    checks.length > 0 && card("Checks", await checkTable(test, checks, check)),
    slices,
  );
  const shown = () => check && slices[0]?.scrollIntoView({ block: "nearest" });
  return { title: withoutPackage(test.id), node, follows: own, shown };
}

async function checkTable(test, checks, chosen) {
  const sizes = await sliceSizes(test, checks);
  const choose = (check) => {
    const href = changed({ test: test.id, check: check === chosen ? undefined : check.number });
    return h(
      "a.chip",
      { href, "aria-current": check === chosen && "true" },
      plural(sizes[check.number - 1], "line"),
    );
  };
  const verdict = ({ failed, kind }) =>
    h("div.test", outcomeSign(failed ? "failed" : "passed"), kind);
  const columns = [
    { title: "#", style: "num", cell: (check) => String(check.number) },
    { title: "Verdict", cell: verdict },
    {
      title: "Line",
      cell: (check) =>
        placeLink(check, { test: test.id, check: check.number }) ||
        h("span.location", breakable(`${baseName(check.file)}:${check.line}`)),
    },
    { title: "Code", style: "wide", cell: excerpt },
    { title: "Slice", style: "num", cell: choose },
  ];
  return table(columns, checks);
}

async function sliceCards(test, check, evidence) {
  const chosen = { test: test.id, check: check?.number };
  const ofKind = Map.groupBy(evidence.keys(), (element) => evidence.get(element));
  const all = (...kinds) => kinds.flatMap((kind) => ofKind.get(kind) ?? []);
  const own = all("slice", "relevant", "held", "unsliced");
  const inherited = all("inherited");
  const title = check ? `Slice of check ${check.number}` : "What its checks depend on";
  const kindOf = (element) => evidence.get(element);
  return [
    card(
      hasSlice(test) ? title : "Lines run",
      funnel(tally(evidence.values())),
      own.length
        ? await sliceListing(own, kindOf, chosen)
        : h("p.empty", "It holds no production line."),
    ),
    inherited.length > 0 &&
      card(
        "Inherited lines",
        h("p.note", "They ran in a class initializer, a class-level fixture or an earlier test."),
        await sliceListing(inherited, kindOf, chosen),
      ),
  ];
}
