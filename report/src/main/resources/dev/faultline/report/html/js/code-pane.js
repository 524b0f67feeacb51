// A whole file as a heat map, in which a line can be selected and a chain drawn.

import { arcs } from "./arcs.js";
import { observed } from "./chain.js";
import { breakable, h } from "./dom.js";
import { legend } from "./evidence.js";
import { codeRow, onRowClick } from "./listing.js";
import { elementsOf, fileNamed, summary } from "./program.js";
import { go, sourceHref, walk } from "./route.js";
import { loadSource } from "./source.js";

const ROW_HEIGHT = 20;
const CHARACTER_WIDTH = 7.5;

/** The browser lays out only the blocks that are on screen. */
const BLOCK = 100;

export async function codePane(name, { ranking, kindOf }) {
  const file = fileNamed(name);
  const source = await loadSource(name);
  const elements = new Map(elementsOf(file).map((element) => [summary.lines[element], element]));

  const lines = [...new Set([...source.map((_, i) => i + 1), ...elements.keys()])].sort(
    (a, b) => a - b,
  );
  const positions = new Map(lines.map((line, position) => [line, position]));
  const rows = lines.map((line) => {
    const element = elements.get(line);
    const facts = element !== undefined && { kind: kindOf(element), suspect: ranking.of(element) };
    return codeRow({ file, line, tokens: source[line - 1], ...facts });
  });
  const hrefOf = (line) => sourceHref({ file: name, line });
  const listing = h(
    "div.listing",
    { "--row-height": `${ROW_HEIGHT}px` },
    onRowClick((line) => go(hrefOf(line))),
    blocks(rows),
  );
  const scroller = h(
    "div.scroller",
    { tabindex: 0, role: "region", "aria-label": "Source" },
    listing,
  );
  const key = legend([...elements.values()].map(kindOf));
  key.append(...changeKeys(file));
  const node = h(
    "section.code-pane",
    h("header", h("h1", breakable(file.path)), key),
    !file.hasSource && h("p.warnings", "The result holds no source for this file."),
    scroller,
  );

  const middle = (line) =>
    positions.has(line) ? (positions.get(line) + 0.5) * ROW_HEIGHT : undefined;
  function show(line, chain) {
    listing.querySelector(".selected")?.classList.remove("selected");
    for (const drawn of listing.querySelectorAll(".arcs, .values")) {
      drawn.remove();
    }
    const here = chain.filter((step) => step.file === name && !step.folded);
    for (const [number, steps] of Map.groupBy(here, (step) => step.line)) {
      rows[positions.get(number)]?.lastChild.append(h("span.values", steps.map(observed)));
    }
    const row = rows[positions.get(line)];
    row?.classList.add("selected");
    listing.append(arcs(chain, name, middle));
    const offset = middle(line) - scroller.scrollTop;
    if (offset < ROW_HEIGHT || offset > scroller.clientHeight - ROW_HEIGHT) {
      scroller.scrollTop = middle(line) - scroller.clientHeight / 2.5;
    }
    if (row) {
      showStart(row.lastChild, scroller);
      const values = row.querySelector(".values");
      const edge = scroller.getBoundingClientRect().left + scroller.clientWidth;
      values?.classList.toggle("pinned", values.getBoundingClientRect().right > edge);
      // In a narrow window the panes are stacked, and this one may have scrolled away.
      scroller.scrollIntoView({ block: "nearest" });
    }
  }

  /** Selects the next element below a line, or above it; in a file of tests, the next line. */
  function move(line, direction) {
    const stops = file.end > file.first ? lines.filter((each) => elements.has(each)) : lines;
    const candidates = direction > 0 ? stops : stops.toReversed();
    const next = candidates.find((candidate) => (candidate - line) * direction > 0);
    if (next !== undefined) {
      walk(hrefOf(next));
    }
  }
  return { node, scroller, show, move };
}

/** Scrolls sideways only if a line's indentation would fill most of the pane. */
function showStart(code, scroller) {
  const blanks = /^\s*/.exec(code.textContent)[0].replaceAll("\t", "    ").length;
  const start = code.offsetLeft + blanks * CHARACTER_WIDTH;
  scroller.scrollLeft = Math.max(0, start - 0.6 * scroller.clientWidth);
}

function changeKeys({ changed, deletions }) {
  return [
    changed.length > 0 && h("li", h("span.edit-key"), `changed since ${summary.since}`),
    deletions.length > 0 && h("li", h("span.deletion-key"), "lines deleted"),
  ].filter(Boolean);
}

function blocks(rows) {
  return Array.from({ length: Math.ceil(rows.length / BLOCK) }, (_, i) => {
    const part = rows.slice(i * BLOCK, (i + 1) * BLOCK);
    return h("div.block", { "--rows": part.length }, part);
  });
}
