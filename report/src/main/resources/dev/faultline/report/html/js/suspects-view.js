// The whole ranking of what is chosen.

import { card, h } from "./dom.js";
import { plural } from "./format.js";
import { summary } from "./program.js";
import { changed } from "./route.js";
import { suspectTable } from "./suspects.js";
import { paged } from "./table.js";

const CHIPS = 20;

export async function suspectsView(_route, choice) {
  const { ranking, failures, subject } = choice;
  const several = summary.groups.length > 1;
  const page = (heading, ...parts) => ({
    title: "Suspects",
    node: h("div.page", h("h1", heading), parts),
  });
  if (!summary.failures.length) {
    return page(summary.withoutFailures);
  }
  if (!failures.length) {
    return page(`No line is suspect, because ${subject} did not fail`);
  }
  return page(
    `${plural(ranking.suspects.length, ranking.level, ranking.plural)} under suspicion`,
    h(
      "p.lead",
      choice.test
        ? `These are the suspects of ${subject}, with their ranks and counts in ${several ? "its group" : "the whole run"}.`
        : "Everything else scores zero.",
      " Ties share the mean of their places.",
    ),
    several && (await groupChips(choice.chosen)),
    ranking.group && h("p.note", "A group has one ranking: the hybrid, with Ochiai, by line."),
    ranking.spectrum === "hybrid" && !ranking.group && setAsideNote(),
    card("Ranking", await suspectTable(choice, ranking.suspects)),
  );
}

async function groupChips(chosen) {
  const chip = ([group, label]) =>
    h(
      "a.chip",
      {
        href: changed({ group }),
        "aria-current": !chosen.test && group === chosen.group && "true",
      },
      label,
    );
  const groups = summary.groups.map(({ verdict }, i) => [`${i + 1}`, `group ${i + 1}: ${verdict}`]);
  const chips = h("div.filters");
  return [chips, await paged(chips, [[undefined, "all failures"], ...groups], chip, CHIPS)];
}

function setAsideNote() {
  const { length } = summary.failures.filter(({ setAside }) => setAside);
  const others = plural(length, "other failure");
  return length > 0 && h("p.note", `Only real failures count here. This leaves out ${others}.`);
}
