// Three panes: the suspects, the source, and the selected line's chain and tests.

import { isPlaced } from "./chain.js";
import { codePane } from "./code-pane.js";
import { breakable, h, mount } from "./dom.js";
import { linePanel } from "./line-panel.js";
import { elementAt, isKnown } from "./program.js";
import { changed, sourceHref, walk } from "./route.js";
import { loadSource } from "./source.js";
import { rankChip } from "./suspects.js";
import { paged } from "./table.js";

const slots = {
  suspects: h("nav", { "aria-label": "Suspects" }),
  code: h("div"),
  line: h("aside", { "aria-label": "The selected line" }),
};
const node = h("div.workbench", Object.values(slots));

/** Rebuilds a pane only when what it shows has changed, so that it keeps its scroll position. */
function remembered(build) {
  let last = { inputs: [] };
  return (...inputs) => {
    if (inputs.some((input, i) => input !== last.inputs[i])) {
      last = { inputs, pane: build(...inputs) };
    }
    return last.pane;
  };
}

const currentCode = remembered(codePane);
const currentSuspects = remembered(suspectList);
let onScreen;

export async function sourceView({ params }, choice) {
  const location = await locationIn(params);
  const { ranking } = choice;
  const element = elementAt(location);
  const why = await choice.chainTo(location);
  const chain = why.steps;
  const current = chain[params.step - 1] ? params.step - 1 : chain.length - 1;
  const shown = chain[current] ?? location;
  const [suspects, code, panel] = await Promise.all([
    currentSuspects(choice),
    currentCode(shown.file, choice),
    linePanel({ location, shown, choice, why, current, at: params.at }),
  ]);

  function stepBy(direction) {
    let i = current + direction;
    while (chain[i] && !isPlaced(chain[i])) {
      i += direction;
    }
    if (chain[i]) {
      walk(changed({ step: i + 1, at: undefined }));
    }
  }
  return {
    title: location.line ? `${location.file}:${location.line}` : location.file,
    node,
    suspect: element === undefined ? undefined : ranking.of(element),
    keys: {
      "[": () => stepBy(-1),
      "]": () => stepBy(1),
      ArrowUp: () => code.move(shown.line, -1),
      ArrowDown: () => code.move(shown.line, 1),
    },
    shown() {
      const scrolled = onScreen?.file === shown.file ? onScreen.code.scroller.scrollTop : 0;
      onScreen = { file: shown.file, code };
      slots.suspects.hidden = !ranking.suspects.length;
      mount(slots.suspects, suspects);
      mount(slots.code, code.node);
      mount(slots.line, panel);
      code.scroller.scrollTop = scrolled;
      code.show(shown.line, chain);
      highlight(suspects, this.suspect);
      const step = params.step && panel.querySelector(".chain [aria-current]");
      slots.line.scrollTop = step ? step.offsetTop - slots.line.clientHeight / 2 : 0;
      if (params.at) {
        panel.querySelector(".recorded")?.scrollIntoView({ block: "nearest" });
      }
    },
  };
}

async function locationIn({ file = "", line = "", at }) {
  // A value may have been made in a library, whose executions are known without its source.
  if (!isKnown(file) && !at) {
    throw new Error(`This run has no file named ${file}.`);
  }
  const location = { file, line: Number(line) };
  const { length } = await loadSource(file);
  const exists = /^[1-9]\d*$/.test(line) && (length === 0 || location.line <= length);
  // Generated code may claim a line that its source lacks.
  if (line && !exists && elementAt(location) === undefined) {
    throw new Error(`${file} has no line ${line}.`);
  }
  return location;
}

async function suspectList({ ranking: { suspects } }) {
  const item = (suspect) =>
    h(
      "a",
      {
        href: sourceHref(suspect.location),
        "data-element": suspect.element,
        title: suspect.name,
      },
      rankChip(suspect),
      h("span.location", breakable(suspect.name)),
    );
  const list = h("div.suspect-list");
  return h("div", h("h2", "Suspects"), list, await paged(list, suspects, item, 200));
}

function highlight(list, suspect) {
  list.querySelector("[aria-current]")?.removeAttribute("aria-current");
  const link = suspect && list.querySelector(`[data-element="${suspect.element}"]`);
  link?.setAttribute("aria-current", "true");
  link?.scrollIntoView({ block: "nearest" });
}
