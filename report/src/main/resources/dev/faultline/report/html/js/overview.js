// The first screen: what failed, what slicing ruled out, the top suspects and the chain to the first.

import { chainList, loadChain, nearestFailure } from "./chain.js";
import { card, h } from "./dom.js";
import { evidenceOf } from "./evidence.js";
import { number, percent, plural, withoutPackage } from "./format.js";
import { funnel, tally } from "./funnel.js";
import { locationOf, summary } from "./program.js";
import { loadRanking } from "./ranking.js";
import { href } from "./route.js";
import { suspectTable } from "./suspects.js";
import { outcomeSign, statusBadge, testLink } from "./tests.js";

const FAILURES = 3;
const TOP = 10;

export async function overview({ options }) {
  const counts = tally(summary.lines.map((_, element) => evidenceOf(element)));
  const node = h(
    "div.page",
    h(
      "header.hero",
      h("div", h("h1", verdict()), testTotals()),
      h("div", reduction(counts), funnel(counts)),
    ),
    summary.warnings.length > 0 &&
      h(
        "ul.warnings",
        summary.warnings.map((warning) => h("li", warning)),
      ),
    summary.failures.length ? await findings(await loadRanking(options)) : greenRun(),
  );
  return { title: verdict(), node };
}

function verdict() {
  const total = (name) => summary.outcomes.find((outcome) => outcome.name === name).tests;
  const ran = total("failed") + total("passed");
  if (ran === 0) {
    return "No test ran";
  }
  return total("failed")
    ? `${number(total("failed"))} of ${plural(ran, "test")} failed`
    : `${plural(ran, "test")} passed`;
}

function testTotals() {
  const links = [...summary.outcomes, ...summary.statuses]
    .filter(({ name, tests }) => tests > 0 && name !== "complete")
    .map(({ name, tests }) =>
      h("a", { href: href("tests", { show: name }) }, `${number(tests)} ${name}`),
    );
  return h("p.totals", links);
}

function reduction(counts) {
  const who = ["The tests", "The failing test"][summary.failures.length] ?? "The failing tests";
  const { linesRun } = summary;
  const ran = `${who} ran ${plural(linesRun, "line")}. `;
  if (counts.unsliced === linesRun) {
    return h("p.reduction", ran, linesRun > 0 && "Without slices, none can be ruled out.");
  }
  const cleared = counts["ruled-out"];
  const share = `${number(cleared)} (${percent(cleared / Math.max(linesRun, 1))})`;
  const outcome = summary.failures.length
    ? `Slicing ruled out ${share}.`
    : `No check depends on ${share}.`;
  return h("p.reduction", ran, h("b", outcome));
}

async function findings(ranking) {
  const failed = summary.failures.length;
  const all = ranking.suspects.length;
  return h(
    "div.columns",
    h(
      "div.stack",
      card(
        "Failures",
        h("ul.failures", summary.failures.slice(0, FAILURES).map(failure)),
        failed > FAILURES &&
          h(
            "a.more",
            { href: href("tests", { show: "failed" }) },
            `All ${number(failed)} failures`,
          ),
      ),
      await firstChain(ranking),
    ),
    card(
      "Top suspects",
      await suspectTable(ranking, ranking.suspects.slice(0, TOP), ["ef", "ep"]),
      all > TOP && h("a.more", { href: href("suspects") }, `All ${number(all)} ${ranking.plural}`),
    ),
  );
}

function failure(test) {
  return h(
    "li",
    h("div.test", outcomeSign("failed"), testLink(test.id), statusBadge(test)),
    test.message && h("p.message", { title: test.message }, withoutPackage(test.message)),
  );
}

async function firstChain({ suspects: [top], level }) {
  const test = top && level === "line" && nearestFailure(top.element);
  if (!test) {
    return undefined;
  }
  const chain = await loadChain(test, locationOf(top.element));
  const lead = h("p.note", "The shortest chain, from ", testLink(test.id));
  return card(`Why ${top.name}`, lead, await chainList(chain));
}

function greenRun() {
  const files = h("a", { href: href("files") }, "The source");
  const text = " shows which lines influenced a check, and which only ran.";
  return card("Nothing to locate", h("p.empty", "Suspects need a failing test. ", files, text));
}
