// A dependence chain, from a failed check down to one line, as the diagnosis made it.

import { breakable, h } from "./dom.js";
import { changedBadge } from "./evidence.js";
import { isChanged, isKnown } from "./program.js";
import { sourceHref } from "./route.js";
import { excerpt, locationLink } from "./source.js";
import { loadDetails } from "./tests.js";

/**
 * The chains of a failure, or of one of its failed checks. `ends` are the locations that they lead
 * to, and `to(location)` gives the steps of one, if there is one.
 */
export async function loadChains(failure, check) {
  const { chains, checks } = await loadDetails(failure);
  const { steps, words } = chains;
  const all = chains.ends.map((node, i) => ({
    node,
    file: words[steps[node][1]],
    line: steps[node][2],
    check: chains.checks[i],
  }));
  const whole = !check || checks.filter(({ failed }) => failed).length === 1;
  const ends = whole ? all : all.filter((end) => end.check === check.number);
  const find = (among, { file, line }) =>
    among.find((end) => end.file === file && end.line === line);
  return {
    ends,
    to: (location) => stepsUpTo(find(ends, location)?.node ?? -1, chains),
    checkThatReaches: (location) => find(all, location)?.check,
  };
}

function stepsUpTo(node, { steps, words }) {
  const chain = [];
  let at = node;
  while (at >= 0) {
    const [parent, stepFile, stepLine, label, variable, value, occurrence, potential, ...rest] =
      steps[at];
    const [folded, execution] = rest;
    chain.push({
      file: words[stepFile],
      line: stepLine,
      label: words[label],
      variable: words[variable],
      value: words[value],
      occurrence: words[occurrence],
      potential: potential === 1,
      folded: folded > 0,
      execution,
    });
    at = parent;
  }
  return chain.reverse();
}

/** Whether a step has a place in the source. One that stands for libraries has none. */
export const isPlaced = (step) => !step.folded && (isKnown(step.file) || step.line > 0);

/** Draws the steps. Each links to its place in the source, and keeps the chain on the screen. */
export async function chainList(chain, { current, chosen }) {
  const items = chain.map(async (step, i) => {
    const arriving = i === chain.length - 1 && current === undefined;
    const target = sourceHref(chain.at(-1), { ...chosen, step: arriving ? undefined : i + 1 });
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
