// Names what is chosen on every tab, with a link that undoes each part.

import { breakable, h } from "./dom.js";
import { withoutPackage } from "./format.js";
import { changed, WHOLE_RUN } from "./route.js";

export const choiceBar = h("div.chosen", { role: "group", "aria-label": "Chosen" });

/** `applies` says whether the view follows the choice. */
export function showChoice({ group, test, check }, applies) {
  const badge = (text, title, rest) =>
    h(
      "a.badge.scope",
      { title, href: changed({ ...rest, step: undefined, at: undefined }) },
      text,
      " ✕",
    );
  const parts = [
    h("span.note", "Chosen"),
    group && badge(`group ${group}`, "Show the whole run", WHOLE_RUN),
    test && badge(breakable(withoutPackage(test)), "Show the whole run", WHOLE_RUN),
    check && badge(`check ${check}`, "Show all its checks", { test }),
    !applies && h("span.note", "This page does not depend on it."),
  ];
  choiceBar.hidden = !(group || test);
  choiceBar.replaceChildren(...(choiceBar.hidden ? [] : parts.filter(Boolean)));
}
