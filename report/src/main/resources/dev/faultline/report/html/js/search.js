// One box that finds files, lines, methods and tests, and the page with all that it finds.

import { breakable, h } from "./dom.js";
import { plural } from "./format.js";
import { findMatches } from "./matches.js";
import { href } from "./route.js";
import { paged } from "./table.js";

const FIRST = 10;
const LABEL = "Find a file, File.java:12, a method or a test";

const box = h("input", {
  type: "text",
  placeholder: LABEL,
  "aria-label": LABEL,
  input: update,
  keydown,
});
const results = h("div.results", { click: () => dialog.close() });
const dialog = h("dialog.search", { "aria-label": "Search", closedby: "any" }, box, results);
document.body.append(dialog);

export function openSearch() {
  dialog.showModal();
  box.select();
  update();
}

const counted = (matches) => plural(matches.length, "match", "matches");

const link = ({ kind, name, target }) =>
  h("a", { href: target() }, h("span.name", breakable(name)), h("span.note", kind));

async function update() {
  const q = box.value;
  results.ariaBusy = "true";
  const matches = await findMatches(q);
  if (q !== box.value) {
    return;
  }
  const links = matches.slice(0, FIRST).map(link);
  if (matches.length > FIRST) {
    links.push(h("a.all", { href: href("search", { q }) }, `All ${counted(matches)}`));
  }
  links[0]?.classList.add("active");
  results.replaceChildren(...(links.length ? links : [h("p.empty", "Nothing matches.")]));
  results.ariaBusy = "false";
}

export async function searchView({ params: { q = "" } }) {
  const matches = await findMatches(q);
  const list = h("div.results");
  const title = q ? `${counted(matches)} for ${q}` : counted(matches);
  const more = await paged(list, matches, link, 100);
  return { title, node: h("div.page", h("h1", title), h("section.card", list, more)) };
}

function keydown(event) {
  const active = results.querySelector(".active");
  const next = { ArrowDown: active?.nextElementSibling, ArrowUp: active?.previousElementSibling }[
    event.key
  ];
  if (event.key === "Enter") {
    event.preventDefault();
    active?.click();
  } else if (next) {
    event.preventDefault();
    active.classList.remove("active");
    next.classList.add("active");
    next.scrollIntoView({ block: "nearest" });
  }
}
