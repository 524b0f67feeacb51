// The tabs, and the switches for spectrum, formula and level.

import { choiceBar } from "./choice-bar.js";
import { h } from "./dom.js";
import { openHelp } from "./keys.js";
import { summary } from "./program.js";
import { changed, go, href } from "./route.js";
import { openSearch } from "./search.js";
import { toggleTheme } from "./theme.js";

const TABS = [
  { label: "Overview", view: "overview" },
  { label: "Suspects", view: "suspects" },
  { label: "Source", view: "files", detail: "source" },
  { label: "Tests", view: "tests", detail: "test" },
  { label: "Hit against slice", view: "comparison" },
  ...summary.sections.map((title) => ({ label: title, view: "section", title })),
].map((tab) => ({ ...tab, link: h("a", tab.label) }));

const HINTS = {
  hybrid: "Every kind of evidence together",
  slice: "Lines that influenced a check",
  relevant: "The slice, and lines that could have changed it",
  hit: "Lines that ran: plain coverage",
  count: "Lines that ran, weighted by how often",
};

const switches = Object.entries(summary.choices).map(([option, choices]) => {
  const radios = choices.map((choice) => {
    const change = () => go(changed({ [option]: choice }));
    const radio = h("input", { type: "radio", name: option, value: choice, change });
    return h("label", { title: HINTS[choice] }, radio, choice);
  });
  const group = { role: "radiogroup", "aria-label": option };
  return { option, node: h("div.switch", group, h("span", option), h("div", radios)) };
});
const switchBar = h(
  "div.switches",
  switches.map(({ node }) => node),
);

const button = (label, click, ...content) =>
  h("button", { type: "button", title: label, "aria-label": label, click }, content);

document.querySelector(".masthead").append(
  h(
    "nav.tabs",
    { "aria-label": "Views" },
    TABS.map(({ link }) => link),
  ),
  button("Search", openSearch, "Search", h("kbd", "/")),
  button("Light or dark", toggleTheme, h("span.theme")),
  button("Keys", openHelp, "?"),
);
const notice = h("p.notice", { role: "status" });
document.querySelector(".masthead").append(switchBar, choiceBar, notice);

/** `used` names the options that make a difference to the view. */
export function updateToolbar({ view, params, options, missing }, used) {
  for (const { link, ...tab } of TABS) {
    link.href = href(tab.view, { title: tab.title });
    link.ariaCurrent =
      [tab.view, tab.detail].includes(view) && tab.title === params.title ? "page" : null;
  }
  const lacks = (name) =>
    `This report has no ${name} ${params[name]}, so it shows ${options[name]}.`;
  const elsewhere = missing.includes("formula")
    ? ["The command faultline rank has more formulas."]
    : [];
  notice.textContent = [...missing.map(lacks), ...elsewhere].join(" ");
  switchBar.hidden = !used.length || !summary.failures.length;
  for (const { option, node } of switches) {
    node.hidden = !used.includes(option);
    node.querySelector(`[value="${options[option]}"]`).checked = true;
  }
}
