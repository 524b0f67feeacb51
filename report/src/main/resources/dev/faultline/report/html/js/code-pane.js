// A whole file as a heat map, in which a line can be selected and a chain drawn.

import { arcs } from "./arcs.js";
import { h } from "./dom.js";
import { evidenceOf, legend } from "./evidence.js";
import { withoutPackage } from "./format.js";
import { codeRow, onRowClick } from "./listing.js";
import { elementsOf, fileNamed, summary } from "./program.js";
import { changed, go, sourceHref } from "./route.js";
import { evidenceOfTest } from "./sets.js";
import { loadSource } from "./source.js";

const ROW_HEIGHT = 20;

/** The browser lays out only the blocks that are on screen. */
const BLOCK = 100;

/** `test`, if given, limits the marks to what that test ran and checked. */
export async function codePane(name, ranking, test) {
  const file = fileNamed(name);
  const source = await loadSource(name);
  const evidence = test && (await evidenceOfTest(test));
  const kindOf = (element) => (test ? (evidence.get(element) ?? "none") : evidenceOf(element));
  const elements = new Map(elementsOf(file).map((element) => [summary.lines[element], element]));

  const lines = [...new Set([...source.map((_, i) => i + 1), ...elements.keys()])].sort(
    (a, b) => a - b,
  );
  const positions = new Map(lines.map((line, position) => [line, position]));
  const rows = lines.map((line) => {
    const element = elements.get(line);
    const facts = element !== undefined && { kind: kindOf(element), suspect: ranking.of(element) };
    return codeRow({ line, tokens: source[line - 1], ...facts });
  });
  const select = (line) => go(sourceHref({ file: name, line }, { test: test?.id }));
  const listing = h(
    "div.listing",
    { "--row-height": `${ROW_HEIGHT}px` },
    onRowClick(select),
    blocks(rows),
  );
  const scroller = h(
    "div.scroller",
    { tabindex: 0, role: "region", "aria-label": "Source" },
    listing,
  );
  const scope = h(
    "a.badge.scope",
    { title: "Show all tests" },
    test && `${withoutPackage(test.id)} ✕`,
  );
  const node = h(
    "section.code-pane",
    h("header", h("h1", file.path), test && scope, legend([...elements.values()].map(kindOf))),
    !file.hasSource && h("p.warnings", "The result holds no source for this file."),
    scroller,
  );

  const middle = (line) =>
    positions.has(line) ? (positions.get(line) + 0.5) * ROW_HEIGHT : undefined;
  function show(line, chain) {
    scope.href = changed({ test: undefined, step: undefined });
    listing.querySelector(".selected")?.classList.remove("selected");
    listing.querySelector(".arcs")?.remove();
    rows[positions.get(line)]?.classList.add("selected");
    listing.append(arcs(chain, name, middle));
    const offset = middle(line) - scroller.scrollTop;
    if (offset < ROW_HEIGHT || offset > scroller.clientHeight - ROW_HEIGHT) {
      scroller.scrollTop = middle(line) - scroller.clientHeight / 2.5;
    }
  }

  /** Selects the next element below a line, or above it. */
  function move(line, direction) {
    const candidates = direction > 0 ? [...elements.keys()] : [...elements.keys()].reverse();
    const next = candidates.find((candidate) => (candidate - line) * direction > 0);
    if (next !== undefined) {
      select(next);
    }
  }
  return { node, scroller, show, move };
}

function blocks(rows) {
  return Array.from({ length: Math.ceil(rows.length / BLOCK) }, (_, i) => {
    const part = rows.slice(i * BLOCK, (i + 1) * BLOCK);
    return h("div.block", { "--rows": part.length }, part);
  });
}
