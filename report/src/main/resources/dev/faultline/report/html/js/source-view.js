// Three panes: the suspects, the source, and the selected line's chain and tests.

import { loadChain, nearestFailure } from "./chain.js";
import { codePane } from "./code-pane.js";
import { h, mount } from "./dom.js";
import { linePanel } from "./line-panel.js";
import { elementAt, isKnown, locationOf, summary } from "./program.js";
import { loadRanking } from "./ranking.js";
import { changed, go, sourceHref } from "./route.js";
import { rankChip } from "./suspects.js";
import { paged } from "./table.js";
import { findTest } from "./tests.js";

const slots = {
  suspects: h("nav", { "aria-label": "Suspects" }),
  code: h("div"),
  line: h("aside"),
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

export async function sourceView({ params, options }) {
  const location = { file: params.file ?? "", line: Number(params.line) || 0 };
  if (!isKnown(location.file)) {
    throw new Error(`This run has no file named ${location.file}.`);
  }
  const ranking = await loadRanking(options);
  const test = params.test ? await findTest(params.test) : undefined;
  const element = elementAt(location);
  const failure = test
    ? summary.failures.find(({ id }) => id === test.id)
    : nearestFailure(element);
  const chain = failure ? await loadChain(failure, location) : [];
  const current = chain[params.step - 1] ? params.step - 1 : chain.length - 1;
  const shown = chain[current] ?? location;
  const [suspects, code, panel] = await Promise.all([
    currentSuspects(ranking),
    currentCode(shown.file, ranking, test),
    linePanel({ location, ranking, test, failure, chain, current }),
  ]);

  const toStep = (i) =>
    chain[i] && go(changed({ step: i === chain.length - 1 ? undefined : i + 1 }));
  return {
    title: location.line ? `${location.file}:${location.line}` : location.file,
    node,
    suspect: element === undefined ? undefined : ranking.of(element),
    keys: {
      "[": () => toStep(current - 1),
      "]": () => toStep(current + 1),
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
      if (params.step) {
        panel.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
      } else {
        slots.line.scrollTop = 0;
      }
    },
  };
}

async function suspectList({ suspects }) {
  const item = (suspect) =>
    h(
      "a",
      {
        href: sourceHref(locationOf(suspect.element)),
        "data-element": suspect.element,
        title: suspect.name,
      },
      rankChip(suspect),
      h("span.location", h("bdi", suspect.name)),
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
