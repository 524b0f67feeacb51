// Shows the view that the address names. A view gives `{ title, node }`, and may add `shown()`.

import { comparisonView } from "./comparison-view.js";
import { h, mount } from "./dom.js";
import { filesView } from "./files-view.js";
import { listenForKeys } from "./keys.js";
import { overview } from "./overview.js";
import { summary } from "./program.js";
import { currentRoute, href } from "./route.js";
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

const VIEWS = new Map([
  ["overview", { build: overview, options: summary.groups.length > 1 ? [] : RANKED }],
  ["suspects", { build: suspectsView, options: RANKED }],
  ["files", { build: filesView, options: RANKED }],
  ["source", { build: sourceView, options: RANKED }],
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

async function render() {
  const route = currentRoute();
  const view = VIEWS.get(route.view) ?? VIEWS.get("overview");
  latest = route;
  main.ariaBusy = "true";
  const visit = visitOf(currentEntry());
  const next = visit?.page ?? (await view.build(route).catch(problem));
  if (route !== latest) {
    return;
  }
  if (entry && entry !== currentEntry()) {
    leave(entry, page);
  }
  entry = currentEntry();
  show(next, route, view);
  visit?.restore();
  if (document.activeElement === document.body) {
    main.focus({ preventScroll: true });
  }
  main.dataset.address = location.hash;
  main.ariaBusy = "false";
}

/** The body scrolls in a narrow window, and `main` in a wide one. */
function show(next, route, view) {
  const same = next.title === page.title;
  const places = [main, document.body].map((node) => [node, same ? node.scrollTop : 0]);
  const links = () => [...main.querySelectorAll("a")];
  const focused = same ? links().indexOf(document.activeElement) : -1;
  page = next;
  document.title = `${page.title} · Faultline`;
  updateToolbar(route, route.params.group ? [] : view.options);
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
  const back = h("a", { href: href("overview") }, "Back to the overview");
  const node = h("div.page", h("h1", "Cannot show this"), h("p.warnings", error.message), back);
  return { title: "Cannot show this", node };
}

history.scrollRestoration = "manual";
addEventListener("hashchange", render);
listenForKeys(() => page);
render();
