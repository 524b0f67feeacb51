// The first screen: what failed, how far slicing narrows it down, and a card for each group.

import { card, h } from "./dom.js";
import { evidenceOf } from "./evidence.js";
import { number, percent, plural } from "./format.js";
import { funnel, tally } from "./funnel.js";
import { groupCard } from "./group-card.js";
import { summary } from "./program.js";
import { href } from "./route.js";
import { paged } from "./table.js";
import { uncheckedLink } from "./unchecked.js";

const GROUPS = 10;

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
        { tabindex: 0, "aria-label": "Warnings" },
        summary.warnings.map((warning) => h("li", warning)),
      ),
    summary.failures.length ? await groups(options) : greenRun(),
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
  if (!summary.failures.length && summary.sliced) {
    return h("p.reduction", ran, h("b", uncheckedLink(), "."));
  }
  const cleared = counts["ruled-out"];
  if (cleared === 0 && counts.unsliced > 0) {
    return h("p.reduction", ran, "Without complete slices, any of them may matter.");
  }
  const share = `${number(cleared)} (${percent(cleared / Math.max(linesRun, 1))})`;
  return h("p.reduction", ran, cleared > 0 && h("b", `Slicing ruled out ${share}.`));
}

async function groups(options) {
  const cards = h("div.stack");
  return [cards, await paged(cards, summary.groups, (group) => groupCard(group, options), GROUPS)];
}

function greenRun() {
  const files = h("a", { href: href("files") }, "The source");
  const text = " shows which lines influenced a check, and which only ran.";
  return card("Nothing to locate", h("p.empty", "Suspects need a failing test. ", files, text));
}
