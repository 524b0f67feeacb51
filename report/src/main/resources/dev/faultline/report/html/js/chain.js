// A dependence chain, from a failed check down to one line, as the diagnosis made it.

import { breakable, h } from "./dom.js";
import { changedBadge } from "./evidence.js";
import { isChanged, isKnown } from "./program.js";
import { sourceHref } from "./route.js";
import { excerpt, locationLink } from "./source.js";
import { loadDetails } from "./tests.js";

/** The steps from a failure to a location; none if the test has no such chain. */
export async function loadChain(failure, { file, line }) {
  const { steps, ends, words } = (await loadDetails(failure)).chains;
  const chain = [];
  let at = ends.find((end) => words[steps[end][1]] === file && steps[end][2] === line) ?? -1;
  while (at >= 0) {
    const [parent, stepFile, stepLine, label, variable, value, occurrence, potential, folded] =
      steps[at];
    chain.unshift({
      file: words[stepFile],
      line: stepLine,
      label: words[label],
      variable: words[variable],
      value: words[value],
      occurrence: words[occurrence],
      potential: potential === 1,
      folded: folded > 0,
    });
    at = parent;
  }
  return chain;
}

/** Whether a step has a place in the source. One that stands for libraries has none. */
export const isPlaced = (step) => !step.folded && (isKnown(step.file) || step.line > 0);

/** Draws the steps. Each links to its place in the source, with the chain and `choices` kept. */
export async function chainList(chain, { current, ...choices } = {}) {
  const items = chain.map(async (step, i) => {
    const last = i === chain.length - 1;
    const target = sourceHref(chain.at(-1), { ...choices, step: last ? undefined : i + 1 });
    const placed = isPlaced(step);
    return h(
      `li${step.potential ? ".potential" : ""}${placed ? "" : ".folded"}`,
      { "aria-current": current === i && "step" },
      h("span.node", String(i + 1)),
      h(
        "div.link",
        h("span.label", labelOf(step)),
        placed && h("span", isChanged(step) && changedBadge(), locationLink(step, target)),
      ),
      placed && h("a.code", { href: target, tabindex: -1 }, await excerpt(step)),
      observed(step),
    );
  });
  return h("ol.chain", await Promise.all(items));
}

/** What flowed at a step, and in which call or iteration; nothing if neither is known. */
export function observed({ variable, label, value, occurrence }) {
  const name = label.includes(`${variable}()`) ? `${variable}()` : variable;
  const parts = [
    value && (variable ? `${name} = ${value}` : value),
    occurrence && `(${occurrence})`,
  ];
  const text = parts.filter(Boolean).join(" ");
  return text && h("span.value", breakable(text));
}

function labelOf({ label, variable }) {
  const text = label.replace(`\`${variable}\``, () => variable);
  const [, phrase, origin = ""] = /^(.*?)(, inherited from .*)?$/s.exec(text);
  const name = [`${variable}()`, variable].find((end) => variable && phrase.endsWith(end)) ?? "";
  return [
    phrase.slice(0, phrase.length - name.length),
    name && h("code", breakable(name)),
    origin && h("span.origin", breakable(origin)),
  ];
}
