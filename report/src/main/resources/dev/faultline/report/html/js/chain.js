// A dependence chain, from a failed check down to one line.

import { h } from "./dom.js";
import { summary } from "./program.js";
import { sourceHref } from "./route.js";
import { excerpt, locationLink } from "./source.js";
import { loadDetails } from "./tests.js";

/** The failure with the shortest chain to an element, if any has one. */
export const nearestFailure = (element) => summary.failures[summary.nearest[element]];

/** The steps from a test's failed check to a location; none if the test has no such chain. */
export async function loadChain(test, { file, line }) {
  const { steps, words } = await loadDetails(test);
  const path = [];
  let at = steps.findIndex((step) => words[step[1]] === file && step[2] === line);
  while (at >= 0) {
    const [parent, stepFile, stepLine, label, subject, potential, origin] = steps[at];
    path.push({
      file: words[stepFile],
      line: stepLine,
      phrase: words[label].slice(0, words[label].length - words[subject].length),
      subject: words[subject],
      potential: potential === 1,
      origin: words[origin],
    });
    at = parent;
  }
  return withoutRounds(path.reverse());
}

/** As in Chain.java: a step that comes again closes a round of a loop, which is left out. */
function withoutRounds(path) {
  const kept = [];
  for (const step of path) {
    const first = kept.findIndex((other) =>
      ["file", "line", "phrase", "subject"].every((field) => other[field] === step[field]),
    );
    if (first < 0) {
      kept.push(step);
    } else {
      kept.length = first + 1;
    }
  }
  return kept;
}

/** Draws the steps. Each links to its place in the source, with the chain kept beside it. */
export async function chainList(chain, { test, current } = {}) {
  const items = chain.map(async (step, i) => {
    const last = i === chain.length - 1;
    const target = sourceHref(chain.at(-1), { test, step: last ? undefined : i + 1 });
    const inherited = step.origin && step.origin !== chain[i - 1]?.origin;
    return h(
      `li${step.potential ? ".potential" : ""}${step.origin ? ".outside" : ""}`,
      { "aria-current": current === i && "step" },
      h("span.node", String(i + 1)),
      h(
        "div.link",
        h("span.label", step.phrase, h("code", step.subject)),
        locationLink(step, target),
      ),
      inherited && h("div.origin", `inherited from ${step.origin}`),
      h("a.code", { href: target, tabindex: -1 }, await excerpt(step)),
    );
  });
  return h("ol.chain", await Promise.all(items));
}
