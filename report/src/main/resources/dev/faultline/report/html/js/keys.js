// Keyboard shortcuts, and the dialog that lists them.

import { h } from "./dom.js";
import { summary } from "./program.js";
import { loadRanking } from "./ranking.js";
import { changed, currentRoute, go, sourceHref } from "./route.js";
import { openSearch } from "./search.js";
import { toggleTheme } from "./theme.js";

const HELP = [
  [["j", "k"], "next and previous suspect"],
  [["[", "]"], "up and down the chain"],
  [["↑", "↓"], "previous and next line of code"],
  [["s", "f", "l"], "next spectrum, formula and level"],
  [["1", "…", "9"], "the tabs"],
  [["/"], "search"],
  [["t"], "light or dark"],
  [["?"], "this list"],
];

const help = h(
  "dialog.help",
  { "aria-label": "Keys", click: () => help.close() },
  h("h2", "Keys"),
  h(
    "dl",
    HELP.map(([keys, action]) => [
      h(
        "dt",
        keys.map((key) => h("kbd", key)),
      ),
      h("dd", action),
    ]),
  ),
);
document.body.append(help);

export const openHelp = () => help.showModal();

/** `page()` gives the view on screen, which may have a selected suspect and keys of its own. */
export function listenForKeys(page) {
  const actions = {
    j: () => stepSuspect(page().suspect, 1),
    k: () => stepSuspect(page().suspect, -1),
    s: () => cycle("spectrum"),
    f: () => cycle("formula"),
    l: () => cycle("level"),
    t: toggleTheme,
    "/": openSearch,
    "?": openHelp,
  };
  document.addEventListener("keydown", (event) => {
    // Many layouts need Alt or AltGr for a bracket.
    const modified =
      event.metaKey || ((event.ctrlKey || event.altKey) && !"[]".includes(event.key));
    const taken = event.key.startsWith("Arrow") ? "input" : "input:not([type=radio])";
    if (modified || event.target.closest(`dialog[open], ${taken}`)) {
      return;
    }
    const tab = document.querySelectorAll(".tabs a")[event.key - 1];
    const action = page().keys?.[event.key] ?? actions[event.key] ?? (tab && (() => tab.click()));
    if (action) {
      event.preventDefault();
      action();
    }
  });
}

async function stepSuspect(current, direction) {
  const { options, params } = currentRoute();
  const { suspects } = await loadRanking(options, params.group);
  const next = suspects[current ? suspects.indexOf(current) + direction : 0];
  if (next) {
    go(sourceHref(next.location));
  }
}

function cycle(option) {
  const choices = summary.choices[option];
  const next = (choices.indexOf(currentRoute().options[option]) + 1) % choices.length;
  go(changed({ [option]: choices[next], group: undefined }));
}
