// One box that finds files, lines, methods and tests, and the page with all that it finds.

import { breakable, h } from "./dom.js";
import { plural } from "./format.js";
import { findMatches } from "./matches.js";
import { go, href } from "./route.js";
import { paged } from "./table.js";

const FIRST = 10;
const LABEL = "Find a file, a stack frame, a method or a test";

const box = h("input", {
  type: "text",
  placeholder: LABEL,
  "aria-label": LABEL,
  input: startUpdate,
  keydown,
});
const results = h("div.results", { click: follow });
const dialog = h("dialog.search", { "aria-label": "Search", closedby: "any" }, box, results);
document.body.append(dialog);

export function openSearch() {
  dialog.showModal();
  box.select();
  startUpdate();
}

let updating;

function startUpdate() {
  updating = update();
}

/** Goes at once, so that no key falls between the dialog and the page that it opens. */
function follow(event) {
  const target = event.target.closest("a")?.hash;
  dialog.close();
  if (target && !(event.ctrlKey || event.metaKey || event.shiftKey)) {
    event.preventDefault();
    go(target);
  }
}

const counted = (matches) => plural(matches.length, "match", "matches");

const link = ({ kind, name, target }) =>
  h("a", { href: target() }, h("span.name", breakable(name)), h("span.note", kind));

async function update() {
  const q = box.value;
  results.ariaBusy = "true";
  let nothing = "Nothing matches.";
  const matches = await findMatches(q).catch((error) => {
    nothing = error.message;
    return [];
  });
  if (q !== box.value) {
    return;
  }
  const links = matches.slice(0, FIRST).map(link);
  if (matches.length > FIRST) {
    links.push(h("a.all", { href: href("search", { q }) }, `All ${counted(matches)}`));
  }
  links[0]?.classList.add("active");
  results.replaceChildren(...(links.length ? links : [h("p.empty", nothing)]));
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
    // The matches of the last key may not be there yet.
    updating.then(() => results.querySelector(".active")?.click());
  } else if (next) {
    event.preventDefault();
    active.classList.remove("active");
    next.classList.add("active");
    next.scrollIntoView({ block: "nearest" });
  }
}
