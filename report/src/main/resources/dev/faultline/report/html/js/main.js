// Shows the view that the address names. A view gives `{ title, node }`, and may add `shown()`.

import { loadChoice } from "./choice.js";
import { showChoice } from "./choice-bar.js";
import { comparisonView } from "./comparison-view.js";
import { checkStamp, Replaced } from "./data.js";
import { h, mount } from "./dom.js";
import { filesView } from "./files-view.js";
import { listenForKeys } from "./keys.js";
import { overview } from "./overview.js";
import { summary } from "./program.js";
import { currentRoute, href, WHOLE_RUN } from "./route.js";
import { searchView } from "./search.js";
import { sectionView } from "./section-view.js";
import { sourceView } from "./source-view.js";
import { suspectsView } from "./suspects-view.js";
import { testView } from "./test-view.js";
import { testsView } from "./tests-view.js";
import { updateToolbar } from "./toolbar.js";
import { uncheckedView } from "./unchecked.js";
import { currentEntry, leave, visitOf } from "./visits.js";

const RANKED = ["spectrum", "formula", "level"];

/** `options` are the switches that a view obeys. One that `follows` shows only what is chosen. */
const VIEWS = new Map([
  [
    "overview",
    { build: overview, options: summary.groups.length > 1 ? [] : RANKED, follows: true },
  ],
  ["suspects", { build: suspectsView, options: RANKED, follows: true }],
  ["files", { build: filesView, options: RANKED, follows: true }],
  ["source", { build: sourceView, options: RANKED, follows: true }],
  ["tests", { build: testsView, options: [] }],
  ["test", { build: testView, options: [] }],
  ["comparison", { build: comparisonView, options: ["formula", "level"] }],
  ["section", { build: sectionView, options: [] }],
  ["unchecked", { build: uncheckedView, options: [] }],
  ["search", { build: searchView, options: [] }],
]);

const main = document.querySelector("main");
let page = {};
let entry;
let latest;
let rendering;

async function render() {
  const route = currentRoute();
  latest = route;
  main.ariaBusy = "true";
  const visit = entry === currentEntry() ? undefined : visitOf(currentEntry());
  const next = await checkStamp()
    .then(() => visit?.page ?? build(route))
    .catch(problem);
  if (route !== latest) {
    return;
  }
  if (entry && entry !== currentEntry()) {
    leave(entry, page);
  }
  entry = currentEntry();
  show(next, route);
  visit?.restore();
  if (document.activeElement === document.body) {
    main.focus({ preventScroll: true });
  }
  main.dataset.address = location.hash;
  main.ariaBusy = "false";
}

async function build(route) {
  const view = VIEWS.get(route.view) ?? VIEWS.get("overview");
  const choice = await loadChoice(route);
  const fixed = view.follows && !choice.ranking.hasOptions;
  const built = await view.build(route, choice);
  return { options: fixed ? [] : view.options, follows: view.follows, ...built };
}

/** The body scrolls in a narrow window, and `main` in a wide one. */
function show(next, route) {
  const same = next.title === page.title;
  const places = [main, document.body].map((node) => [node, same ? node.scrollTop : 0]);
  const links = () => [...main.querySelectorAll("a")];
  const focused = same ? links().indexOf(document.activeElement) : -1;
  page = next;
  document.title = `${page.title} · Faultline`;
  updateToolbar(route, page.options);
  showChoice(route.chosen, page.follows);
  mount(main, page.node);
  for (const [node, top] of places) {
    node.scrollTop = top;
  }
  page.shown?.();
  if (document.activeElement === document.body) {
    links()[focused]?.focus({ preventScroll: true });
  }
}

function problem(error) {
  const stale = error instanceof Replaced;
  const title = stale ? "Reload to see the new result" : "Cannot show this";
  const way = stale
    ? h("button.chip.reload", { type: "button", click: () => location.reload() }, "Reload")
    : h("a", { href: href("overview", WHOLE_RUN) }, "Back to the overview");
  const node = h("div.page", h("h1", title), h("p.warnings", error.message), h("p", way));
  return { title, node, options: [], follows: true };
}

function navigate() {
  rendering = render();
}

history.scrollRestoration = "manual";
addEventListener("hashchange", navigate);
// A reader who has run the tests again comes back from another window.
addEventListener("focus", () => checkStamp().catch(navigate));
listenForKeys({ page: () => page, rendered: () => rendering });
navigate();
