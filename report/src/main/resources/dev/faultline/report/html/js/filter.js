// Matching by words, and the text box that narrows a long table.

import { h } from "./dom.js";
import { changed } from "./route.js";

/** A predicate for text that holds every word of a query, in any letter case. */
export function matcher(query) {
  const words = query.toLowerCase().split(/\s+/).filter(Boolean);
  return (text) => {
    const lower = text.toLowerCase();
    return words.every((word) => lower.includes(word));
  };
}

/** A box, and the `results` that `render(matches)` gives for its text, which the address keeps. */
export async function filtered(label, query, render) {
  const results = h("div", await render(matcher(query)));
  const box = h("input.filter", {
    type: "search",
    placeholder: label,
    "aria-label": label,
    value: query,
  });
  box.addEventListener("input", async () => {
    const typed = box.value;
    history.replaceState(null, "", changed({ q: typed }));
    const content = await render(matcher(typed));
    if (typed === box.value) {
      results.replaceChildren(content);
    }
  });
  return { box, results };
}
