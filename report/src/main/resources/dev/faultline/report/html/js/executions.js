// What a recorded test did at a line: its executions with their values, or the branches that
// turned away from it. A recording is loaded only when the reader asks for it.

import { load } from "./data.js";
import { breakable, h } from "./dom.js";
import { baseName, number, plural } from "./format.js";
import { changed, go, sourceHref } from "./route.js";
import { excerpt } from "./source.js";
import { paged } from "./table.js";
import { testLink } from "./tests.js";

const PAGE = 5;
const IN_PART = " in the recorded end of the test";

/** The tests whose recordings the reader has asked for. Their executions stay open. */
const opened = new Set();

/**
 * The section for a line in a test. `asked` is the address's `at`: an execution's id, or "all".
 * `onChain` is the number of the execution through which the chain passes here, if it does.
 */
export async function executionSection(location, test, { asked, onChain, chosen }) {
  if (!asked && !opened.has(test.index)) {
    const open = () => go(changed({ at: "all" }));
    return h(
      "section",
      h("button.chip.ask", { type: "button", click: open }, "Show executions and values"),
    );
  }
  opened.add(test.index);
  const recording = await load(`recording-${test.index}`);
  const key = `${location.file}:${location.line}`;
  const ran = recording.lines[key];
  const guards = recording.guards[key] ?? [];
  const wanted = asked?.startsWith("@") ? asked : onChain >= 0 && `@${recording.base + onChain}`;
  const current = wanted && recording.executions[wanted];
  const here = current?.file === location.file && current.line === location.line;
  const ids = ran ? [...new Set([...(here ? [wanted] : []), ...ran.listed])] : guards;
  const item = (id) =>
    executionItem(id, recording, { chosen, placed: !ran, current: id === wanted });
  const list = h("ol.executions");
  return h(
    "section.recorded",
    h("h3", breakable(`${baseName(location.file)}:${location.line}`), " in ", testLink(test.id)),
    await excerpt(location),
    h("p.count", ran ? howOften(ran, recording) : didNotRun(guards, recording)),
    recording.withoutValues && h("p.note", `No values: ${recording.withoutValues}.`),
    asked?.startsWith("@") && !here && h("p.warnings", missing(asked)),
    list,
    await paged(list, ids, item, PAGE),
    ran?.total > ids.length &&
      h("p.note", `This page holds ${number(ids.length)} of them. `, command(key), " has all."),
  );
}

const command = (place) => h("code", breakable(`faultline inspect ${place}`));

const missing = (id) => [`This page holds no execution ${id} of this line. Try `, command(id), "."];

function howOften({ total, sliced }, { cut }) {
  const times = `${total === 1 ? "once" : plural(total, "time")}${cut ? IN_PART : ""}`;
  const which = total === 1 ? "it" : sliced === total ? "all of them" : `${number(sliced)} of them`;
  return sliced ? `It ran ${times}, and the failure depends on ${which}.` : `It ran ${times}.`;
}

/** A line without guards may hold no code, or may have run before the test. */
function didNotRun(guards, { cut }) {
  return guards.length
    ? `It did not run${cut ? IN_PART : ""}. These turned away from it, the nearest first:`
    : "The recording holds no execution of it, and no branch that turned away from it.";
}

/** `placed` adds the execution's own line, for one that is not on the selected line. */
async function executionItem(id, { executions, elsewhere }, { chosen, placed, current }) {
  const execution = executions[id];
  const hrefOf = (target) =>
    sourceHref(executions[target] ?? elsewhere[target], { ...chosen, at: target });
  const placeOf = (target) => {
    const { file, line } = executions[target] ?? elsewhere[target];
    return `${baseName(file)}:${line}`;
  };
  const value = ({ name, value: text, from }) =>
    h(
      from ? "a.value" : "span.value",
      from && { href: hrefOf(from), title: `Go to where it was made, ${placeOf(from)}` },
      breakable(text ? `${name} = ${text}` : name),
    );
  const link = (target) => h("a.location", { href: hrefOf(target) }, breakable(placeOf(target)));
  const fact = (label, parts) => parts.length > 0 && [h("dt", label), h("dd", parts)];
  const { occurrence, origin, slice, read, tested, written, thrown, guard } = execution;
  return h(
    "li",
    { "aria-current": current && "true" },
    h(
      "div.link",
      h("b", id),
      placed && link(id),
      h("span.note", [occurrence, origin && `in ${origin}`].filter(Boolean).join(", ")),
      slice && h("span.badge.depends", "the failure depends on it"),
    ),
    placed && (await excerpt(execution)),
    h(
      "dl",
      fact("read", read.map(value)),
      fact(
        "tested",
        tested.map((text) => h("code", breakable(text))),
      ),
      fact("wrote", written.map(value)),
      fact("threw", thrown ? [h("code", breakable(thrown))] : []),
      fact("ran due to", guard ? [link(guard)] : []),
    ),
  );
}
