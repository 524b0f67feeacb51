// Where each suspect stands by hit, and where by slice.

import { choiceOf } from "./choice.js";
import { h } from "./dom.js";
import { number, plural } from "./format.js";
import { loadRanking } from "./ranking.js";
import { suspectCell } from "./suspects.js";
import { table } from "./table.js";

export async function rankChanges(options) {
  const [hit, slice, relevant] = await Promise.all(
    ["hit", "slice", "relevant"].map((spectrum) => loadRanking({ ...options, spectrum })),
  );
  const wholeRun = await choiceOf({ group: undefined }, { ...options, spectrum: "hit" });
  const last = Math.max(hit.suspects.length, 2);
  const moves = hit.suspects
    .map((suspect) => ({ suspect, from: suspect.rank, to: slice.of(suspect.element)?.rank }))
    .sort((a, b) => Math.min(a.from, a.to ?? last) - Math.min(b.from, b.to ?? last));
  const rankIn = (ranking) => ({
    title: ranking.spectrum,
    style: "num",
    cell: ({ suspect }) => {
      const found = ranking.of(suspect.element);
      return found ? number(found.rank) : h("span.note", "out");
    },
  });
  const columns = [
    { title: "Suspect", style: "wide", cell: ({ suspect }) => suspectCell(suspect, wholeRun) },
    ...[hit, slice, relevant].map(rankIn),
    {
      title: "From hit ○ to slice ●",
      hint: "Ranks on a logarithmic scale",
      cell: (move) => dumbbell(move, last),
    },
    { title: "Change", style: "num", cell: change },
  ];
  const count = (predicate) => number(moves.filter(predicate).length);
  const totals =
    `Of ${plural(moves.length, options.level, hit.plural)} under suspicion by hit, slicing moves ` +
    `${count(({ from, to }) => to < from)} up, ${count(({ from, to }) => to > from)} down and ` +
    `${count(({ to }) => to === undefined)} out of the ranking.`;
  return [h("p.note", totals), await table(columns, moves, 20)];
}

function dumbbell({ from, to }, last) {
  const at = (rank) => Math.log(rank) / Math.log(last);
  const ends = { "--from": at(from), "--to": at(to ?? from) };
  return h("div.dumbbell", ends, h("span.span"), h("span.from"), to !== undefined && h("span.to"));
}

function change({ from, to }) {
  if (to === undefined || to === from) {
    return "";
  }
  return to < from
    ? h("span.up", `▲ ${number(from - to)}`)
    : h("span.down", `▼ ${number(to - from)}`);
}
