// The first screen: what failed, its likely causes, and a card for each group of failures.

import { choiceOf } from "./choice.js";
import { breakable, card, h } from "./dom.js";
import { baseName, number, percent, plural, withoutPackage } from "./format.js";
import { funnel, tally } from "./funnel.js";
import { groupCard } from "./group-card.js";
import { summary } from "./program.js";
import { href } from "./route.js";
import { paged } from "./table.js";
import { uncheckedLink } from "./unchecked.js";

const GROUPS = 10;
const CAUSES = 5;

const several = summary.groups.length > 1;

export async function overview({ options }, choice) {
  const notes = (label, texts) =>
    texts.length > 0 &&
    h(
      `ul.warnings.${label.toLowerCase()}`,
      { tabindex: 0, "aria-label": label },
      texts.map((text) => h("li", text)),
    );
  const node = h(
    "div.page",
    h("header.hero", h("div", h("h1", verdict()), testTotals()), h("div", reduction(choice))),
    notes("Problems", summary.problems),
    several && (await causes(choice)),
    notes("Warnings", summary.warnings),
    summary.failures.length ? await groups(choice, options) : withoutFailures(),
  );
  return { title: verdict(), node };
}

function verdict() {
  const total = (name) => summary.outcomes.find((outcome) => outcome.name === name).tests;
  const ran = total("failed") + total("passed");
  if (total("failed")) {
    const causes = several ? `, with ${number(summary.groups.length)} likely causes` : "";
    return `${number(total("failed"))} of ${plural(ran, "test")} failed${causes}`;
  }
  if (summary.problems.length) {
    return "The run is red";
  }
  return ran ? `${plural(ran, "test")} passed` : "No test ran";
}

function testTotals() {
  const label = (name) => (name === "not-sliced" && !summary.sliced ? "with coverage only" : name);
  const links = [...summary.outcomes, ...summary.statuses]
    .filter(({ name, tests }) => tests > 0 && name !== "complete")
    .map(({ name, tests }) =>
      h("a", { href: href("tests", { show: name }) }, `${number(tests)} ${label(name)}`),
    );
  const partial = "Only tests of the classes with a failure ran, so this is not the whole suite.";
  return [h("p.totals", links), summary.partial && h("p.note.partial", partial)];
}

function reduction({ kindOf, linesRun, failures, test, check, subject }) {
  const counts = tally(summary.lines.map((_, element) => kindOf(element)));
  const all = ["The tests", "The failing test"][failures.length] ?? "The failing tests";
  const who = test ? "This test" : subject ? "This group" : all;
  const sentence = (...rest) => h("p.reduction", `${who} ran ${plural(linesRun, "line")}. `, rest);
  if (!summary.sliced) {
    return sentence(failures.length > 0 && "With coverage alone, any of them may matter.");
  }
  if (!summary.failures.length && !test) {
    return [sentence(!summary.partial && h("b", uncheckedLink(), ".")), funnel(counts)];
  }
  const cleared = counts["ruled-out"];
  if (cleared === 0 && counts.unsliced > 0) {
    return [sentence("Without complete slices, any of them may matter."), funnel(counts)];
  }
  const share = `${number(cleared)} (${percent(cleared / Math.max(linesRun, 1))})`;
  const claim = `Slicing ruled out ${share}${check ? " for this check" : ""}.`;
  return [sentence(cleared > 0 && h("b", claim)), funnel(counts)];
}

/** A line for each group, which chooses it. */
async function causes(choice) {
  const item = ([index, { verdict, failures, first, proof }]) => {
    const place = proof?.causes[0]?.place ?? first;
    const { id, message } = summary.failures[failures[0]];
    return h(
      "a",
      {
        href: href("overview", { group: index + 1 }),
        "aria-current": choice.group === index + 1 && "true",
      },
      h("b", `Group ${index + 1}`),
      h(`span.badge.verdict.${verdict}`, verdict),
      h("span.note", plural(failures.length, "failure")),
      place && h("span.location", breakable(`${baseName(place.file)}:${place.line}`)),
      h("span.message", breakable(withoutPackage(message || id).replace(/(?<=^.{90}).+/su, "…"))),
    );
  };
  const list = h("div.causes");
  const more = await paged(list, [...summary.groups.entries()], item, CAUSES);
  return h("nav.card", { "aria-label": "Likely causes" }, list, more);
}

/** The card of what is chosen, or else one for each group. */
async function groups(choice, options) {
  if (choice.group && choice.failures.length) {
    return groupCard(choice);
  }
  const cards = h("div.stack");
  const cardOf = async (index) =>
    groupCard(await choiceOf({ group: several ? index + 1 : undefined }, options));
  const held = choice.check ? "The chosen check held" : "The chosen test did not fail";
  return [
    choice.test && h("p.note", `${held}. These are the failures of the whole run.`),
    cards,
    await paged(cards, [...summary.groups.keys()], cardOf, GROUPS),
  ];
}

function withoutFailures() {
  const files = h("a", { href: href("files") }, "The source");
  const shown = summary.sliced ? "influenced a check, and which only ran" : "ran";
  const text = [summary.withoutFailures, " ", files, ` shows which lines ${shown}.`];
  return card("Nothing to locate", h("p.empty", text));
}
