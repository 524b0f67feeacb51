// One group of failures: its verdict, any proof, its first suspects and the chain to the first.

import { chainList } from "./chain.js";
import { h } from "./dom.js";
import { number, plural } from "./format.js";
import { summary } from "./program.js";
import { proofSection } from "./proof.js";
import { href } from "./route.js";
import { placeLink } from "./source.js";
import { suspectTable } from "./suspects.js";
import { paged } from "./table.js";
import { failureHeading, testLink } from "./tests.js";

const FAILURES = 3;

/** Draws a group, or its chosen test or check. Its links choose the same. */
export async function groupCard(choice) {
  const several = summary.groups.length > 1;
  const { ranking, chosen, test } = choice;
  const group = summary.groups[(choice.group ?? 1) - 1];
  const top = ranking.suspects.slice(0, several ? 5 : 10);
  const all = ranking.suspects.length;
  const size = group.failures.length;
  const title = `${test && size > 1 ? "1 of " : ""}${plural(size, "failure")}`;
  const failures = h("ul.failures");
  const failure = (each) =>
    h("li", failureHeading(each, placeLink(each.place, test ? chosen : { test: each.id })));
  return h(
    "section.card.group",
    h(
      "header",
      h("h2", several ? `Group ${choice.group}: ${title}` : title),
      h(`span.badge.verdict.${group.verdict}`, group.verdict),
      h("span.note", group.reason),
    ),
    group.proof && (await proofSection(group.proof, chosen)),
    remarks(group, chosen),
    h(
      "div.columns",
      h(
        "div",
        failures,
        await paged(failures, choice.failures, failure, FAILURES),
        await firstChain(top, choice),
      ),
      h(
        "div.suspects",
        h("h3", "Top suspects"),
        await suspectTable(choice, top, ["ef", "ep"]),
        isDefault(ranking) && !test && reasons(top[0], group.raised),
        all > top.length &&
          h("a.more", { href: href("suspects", chosen) }, `All ${number(all)} ${ranking.plural}`),
      ),
    ),
  );
}

const isDefault = (ranking) =>
  Object.entries(summary.choices).every(([option, [first]]) => ranking[option] === first);

function remarks({ polluter, pollutingLine, chance, changes }, chosen) {
  const state = placeLink(pollutingLine, chosen);
  const where = state && [", which left the state at ", state];
  const entry = chance && placeLink(chance.place, chosen);
  return [
    chance &&
      h("p.warnings.chance", `Chance: ${chance.source}`, entry && [" entered at ", entry], "."),
    polluter && h("p.warnings", "It fails after ", testLink(polluter), where, "."),
    changes && h("p.warnings", changes),
  ];
}

function reasons(first, raised) {
  const text = `${first?.name} leads because ${raised.join("; ")}.`;
  return raised.length > 0 && h("p.note.reasons", text);
}

async function firstChain(top, { ranking, chainTo, chosen }) {
  for (const suspect of ranking.level === "line" ? top : []) {
    const { failure, steps } = await chainTo(suspect.location);
    if (steps.length) {
      return h(
        "div.why",
        h("h3", `Why ${suspect.name}`),
        h("p.note", "The shortest chain, from ", testLink(failure.id)),
        await chainList(steps, { chosen }),
      );
    }
  }
  return undefined;
}
