// Tables and lists that show a page at a time, so that their length costs nothing.

import { h } from "./dom.js";
import { number } from "./format.js";

/** Fills `container` with the first page, and returns the button that adds the next. */
export async function paged(container, items, render, size) {
  const more = h("button.more", { type: "button", click: showMore });
  let shown = 0;
  async function addPage() {
    const page = items.slice(shown, shown + size);
    shown += page.length;
    const nodes = await Promise.all(page.map((item) => render(item)));
    container.append(...nodes);
    more.hidden = shown === items.length;
    more.textContent = `Show more (${number(items.length - shown)} left)`;
    return nodes;
  }
  /** The keyboard goes on from the first new item. */
  async function showMore() {
    if (more.ariaBusy !== "true") {
      more.ariaBusy = "true";
      const [first] = await addPage();
      (first.querySelector("a") ?? first).focus({ preventScroll: true });
      more.ariaBusy = "false";
    }
  }
  await addPage();
  return more;
}

/** A column is `{ title, cell(item), style, hint }`; `cell` may be asynchronous. */
export async function table(columns, items, pageSize = 100) {
  const styled = (tag, { style }) => (style ? `${tag}.${style}` : tag);
  const row = async (item) => {
    const cells = columns.map(async (column) =>
      h(styled("td", column), { "data-title": column.title }, await column.cell(item)),
    );
    return h("tr", await Promise.all(cells));
  };
  const titles = columns.map((column) =>
    h(styled("th", column), { scope: "col", title: column.hint }, column.title),
  );
  const body = h("tbody");
  const more = await paged(body, items, row, pageSize);
  return h("div.table", h("table", h("thead", h("tr", titles)), body), more);
}
