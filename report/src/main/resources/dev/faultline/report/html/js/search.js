// One box that finds files, lines, methods and tests.

import { h } from "./dom.js";
import { matcher } from "./filter.js";
import { files, locationOf, summary } from "./program.js";
import { href, sourceHref } from "./route.js";
import { loadTests } from "./tests.js";

const PER_KIND = 8;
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

async function update() {
  const tests = await loadTests();
  const query = box.value.trim();
  const [, name, line] = /^(.*?)(?::(\d*))?$/s.exec(query);
  const first = (items, text, words) => {
    const matches = matcher(words);
    return items.filter((item) => matches(text(item))).slice(0, PER_KIND);
  };
  const result = (kind, text, target) =>
    h("a", { href: target }, h("span.name", text), h("span.note", kind));
  const links = [
    ...first(files, (file) => file.path, name).map((file) =>
      result(
        "file",
        line ? `${file.name}:${line}` : file.name,
        sourceHref({ file: file.name, line }),
      ),
    ),
    ...first(summary.methods, (method) => method.name, query).map((method) =>
      result("method", method.name, sourceHref(locationOf(method.first))),
    ),
    ...first(tests, (test) => test.id, query).map(({ id, outcome }) =>
      result(`${outcome} test`, id, href("test", { id })),
    ),
  ];
  links[0]?.classList.add("active");
  results.replaceChildren(...(links.length ? links : [h("p.empty", "Nothing matches.")]));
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
