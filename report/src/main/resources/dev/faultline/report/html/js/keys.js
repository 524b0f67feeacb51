// Keyboard shortcuts, and the dialog that lists them.

import { loadChoice } from "./choice.js";
import { h } from "./dom.js";
import { summary } from "./program.js";
import { changed, currentRoute, go, sourceHref, walk } from "./route.js";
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

/**
 * `page()` gives the view on screen, which may have a selected suspect and keys of its own.
 * `rendered()` settles when the latest address is on screen.
 */
export function listenForKeys({ page, rendered }) {
  const atOnce = { t: toggleTheme, "/": openSearch, "?": openHelp };
  const moves = {
    j: () => stepSuspect(page().suspect, 1),
    k: () => stepSuspect(page().suspect, -1),
    s: () => cycle("spectrum", page()),
    f: () => cycle("formula", page()),
    l: () => cycle("level", page()),
  };
  const moveFor = (key) => page().keys?.[key] ?? moves[key];
  // A move starts where the one before it ended, however fast the keys come.
  let moved = Promise.resolve();
  const queue = (key) => () => {
    moved = moved.then(rendered).then(() => moveFor(key)?.());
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
    const action = moveFor(event.key)
      ? queue(event.key)
      : (atOnce[event.key] ?? (tab && (() => tab.click())));
    if (action) {
      event.preventDefault();
      action();
    }
  });
}

async function stepSuspect(current, direction) {
  const route = currentRoute();
  // The page already says so if the address chooses something that does not exist.
  const choice = await loadChoice(route).catch(() => undefined);
  const suspects = choice?.ranking.suspects ?? [];
  const next = suspects[current ? suspects.indexOf(current) + direction : 0];
  if (next) {
    (route.view === "source" ? walk : go)(sourceHref(next.location));
  }
}

function cycle(option, { options }) {
  if (!options.includes(option)) {
    return;
  }
  const choices = summary.choices[option];
  const next = (choices.indexOf(currentRoute().options[option]) + 1) % choices.length;
  go(changed({ [option]: choices[next] }));
}
