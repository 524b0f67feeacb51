// One group of failures: its verdict, its first suspects and the chain to the first.

import { chainList, loadChain } from "./chain.js";
import { h } from "./dom.js";
import { number, plural } from "./format.js";
import { isKnown, summary } from "./program.js";
import { loadRanking } from "./ranking.js";
import { href, sourceHref } from "./route.js";
import { locationLink } from "./source.js";
import { suspectTable } from "./suspects.js";
import { paged } from "./table.js";
import { failureHeading, testLink } from "./tests.js";

const FAILURES = 3;

/** The only group of a run follows the chosen ranking; one of several has its own. */
export async function groupCard(group, options) {
  const several = summary.groups.length > 1;
  const position = summary.groups.indexOf(group) + 1;
  const ranking = await loadRanking(options, several ? position : undefined);
  const top = ranking.suspects.slice(0, several ? 5 : 10);
  const all = ranking.suspects.length;
  const title = plural(group.failures.length, "failure");
  const failures = h("ul.failures");
  const failure = (index) => h("li", placedHeading(summary.failures[index], ranking));
  return h(
    "section.card.group",
    h(
      "header",
      h("h2", several ? `Group ${position}: ${title}` : title),
      h(`span.badge.verdict.${group.verdict}`, group.verdict),
      h("span.note", group.reason),
    ),
    remarks(group, ranking),
    h(
      "div.columns",
      h(
        "div",
        failures,
        await paged(failures, group.failures, failure, FAILURES),
        await firstChain(top, ranking),
      ),
      h(
        "div.suspects",
        h("h3", "Top suspects"),
        await suspectTable(ranking, top, ["ef", "ep"]),
        isDefault(ranking) && reasons(top[0], group.raised),
        all > top.length &&
          h(
            "a.more",
            { href: href("suspects", { group: ranking.group }) },
            `All ${number(all)} ${ranking.plural}`,
          ),
      ),
    ),
  );
}

const isDefault = (ranking) =>
  Object.entries(summary.choices).every(([option, [first]]) => ranking[option] === first);

const linkTo = (place, choices) =>
  place && isKnown(place.file) && locationLink(place, sourceHref(place, choices));

const placedHeading = (test, { group }) =>
  failureHeading(test, linkTo(test.place, { group, test: test.id }));

function remarks({ polluter, pollutingLine, changes }, { group }) {
  const state = linkTo(pollutingLine, { group });
  const where = state && [", which left the state at ", state];
  return [
    polluter && h("p.warnings", "It fails after ", testLink(polluter), where, "."),
    changes && h("p.warnings", changes),
  ];
}

function reasons(first, raised) {
  const text = `${first?.name} leads because ${raised.join("; ")}.`;
  return raised.length > 0 && h("p.note.reasons", text);
}

async function firstChain(top, { level, group, nearestFailure }) {
  const suspect = level === "line" && top.find(({ element }) => nearestFailure(element));
  if (!suspect) {
    return undefined;
  }
  const test = nearestFailure(suspect.element);
  return h(
    "div.why",
    h("h3", `Why ${suspect.name}`),
    h("p.note", "The shortest chain, from ", testLink(test.id)),
    await chainList(await loadChain(test, suspect.location), { group }),
  );
}
