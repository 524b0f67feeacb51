// Shows the view that the address names. A view gives `{ title, node }`, and may add `shown()`.

import { comparisonView } from "./comparison-view.js";
import { h, mount } from "./dom.js";
import { filesView } from "./files-view.js";
import { listenForKeys } from "./keys.js";
import { overview } from "./overview.js";
import { currentRoute, href } from "./route.js";
import { sectionView } from "./section-view.js";
import { sourceView } from "./source-view.js";
import { suspectsView } from "./suspects-view.js";
import { testView } from "./test-view.js";
import { testsView } from "./tests-view.js";
import { updateToolbar } from "./toolbar.js";

const RANKED = ["spectrum", "formula", "level"];

const VIEWS = new Map([
  ["overview", { build: overview, options: RANKED }],
  ["suspects", { build: suspectsView, options: RANKED }],
  ["files", { build: filesView, options: RANKED }],
  ["source", { build: sourceView, options: RANKED }],
  ["tests", { build: testsView, options: [] }],
  ["test", { build: testView, options: [] }],
  ["comparison", { build: comparisonView, options: ["formula", "level"] }],
  ["section", { build: sectionView, options: [] }],
]);

const main = document.querySelector("main");
let page = {};
let latest;

async function render() {
  const route = currentRoute();
  const view = VIEWS.get(route.view) ?? VIEWS.get("overview");
  latest = route;
  main.ariaBusy = "true";
  const next = await view.build(route).catch(problem);
  if (route !== latest) {
    return;
  }
  const scrolled = next.title === page.title ? main.scrollTop : 0;
  page = next;
  document.title = `${page.title} · Faultline`;
  updateToolbar(route, view.options);
  mount(main, page.node);
  main.scrollTop = scrolled;
  page.shown?.();
  if (document.activeElement === document.body) {
    main.focus();
  }
  main.dataset.address = location.hash;
  main.ariaBusy = "false";
}

function problem(error) {
  const back = h("a", { href: href("overview") }, "Back to the overview");
  const node = h("div.page", h("h1", "Cannot show this"), h("p.warnings", error.message), back);
  return { title: "Cannot show this", node };
}

addEventListener("hashchange", render);
listenForKeys(() => page);
render();
