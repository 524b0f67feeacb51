// The whole ranking.

import { card, h } from "./dom.js";
import { plural } from "./format.js";
import { summary } from "./program.js";
import { loadRanking } from "./ranking.js";
import { suspectTable } from "./suspects.js";

export async function suspectsView({ options }) {
  if (!summary.failures.length) {
    return {
      title: "Suspects",
      node: h("div.page", h("h1", "No test failed, so there are no suspects")),
    };
  }
  const ranking = await loadRanking(options);
  const node = h(
    "div.page",
    h("h1", `${plural(ranking.suspects.length, ranking.level, ranking.plural)} under suspicion`),
    h("p.lead", "Everything else scores zero. Ties share the mean of their places."),
    card("Ranking", await suspectTable(ranking, ranking.suspects)),
  );
  return { title: "Suspects", node };
}
