// The whole ranking.

import { card, h } from "./dom.js";
import { plural } from "./format.js";
import { summary } from "./program.js";
import { loadRanking } from "./ranking.js";
import { changed } from "./route.js";
import { suspectTable } from "./suspects.js";

export async function suspectsView({ options, params }) {
  if (!summary.failures.length) {
    return {
      title: "Suspects",
      node: h("div.page", h("h1", "No test failed, so there are no suspects")),
    };
  }
  const ranking = await loadRanking(options, params.group);
  const node = h(
    "div.page",
    h("h1", `${plural(ranking.suspects.length, ranking.level, ranking.plural)} under suspicion`),
    h("p.lead", "Everything else scores zero. Ties share the mean of their places."),
    summary.groups.length > 1 && groupChips(ranking),
    ranking.group && h("p.note", "A group has one ranking: the hybrid, with Ochiai, by line."),
    ranking.spectrum === "hybrid" && !ranking.group && setAsideNote(),
    card("Ranking", await suspectTable(ranking, ranking.suspects)),
  );
  return { title: "Suspects", node };
}

function groupChips({ group: chosen }) {
  const chip = (group, label) =>
    h("a.chip", { href: changed({ group }), "aria-current": group === chosen && "true" }, label);
  return h(
    "div.filters",
    chip(undefined, "all failures"),
    summary.groups.map(({ verdict }, i) => chip(i + 1, `group ${i + 1}: ${verdict}`)),
  );
}

function setAsideNote() {
  const others = plural(summary.setAside, "other failure");
  return (
    summary.setAside > 0 && h("p.note", `Only real failures count here. This leaves out ${others}.`)
  );
}
