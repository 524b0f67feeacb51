// Matching by words, and the text box that narrows a long table.

import { h } from "./dom.js";
import { amend } from "./route.js";

/** Lower case, with one spelling for `Class.method`, `Class#method`, `Class::method` and paths. */
export const plain = (text) => text.toLowerCase().replace(/::|[#$/\\]/g, ".");

/** A predicate for text that holds every word of a query. */
export function matcher(query) {
  const words = plain(query).split(/\s+/).filter(Boolean);
  return (text) => {
    const spelled = plain(text);
    return words.every((word) => spelled.includes(word));
  };
}

/** A box, and the `results` that `render(matches, text)` gives for its text, which the address keeps. */
export async function filtered(label, query, render) {
  const results = h("div", await render(matcher(query), query));
  const box = h("input.filter", {
    type: "search",
    placeholder: label,
    "aria-label": label,
    value: query,
  });
  box.addEventListener("input", async () => {
    const typed = box.value;
    amend({ q: typed });
    results.ariaBusy = "true";
    const content = await render(matcher(typed), typed);
    if (typed === box.value) {
      results.replaceChildren(content);
      results.ariaBusy = "false";
    }
  });
  return { box, results };
}
