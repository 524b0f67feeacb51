// All state lives in the address, as in `#source?file=shapes/Circle.java&line=10&spectrum=hit`.

import { summary } from "./program.js";

/** Which of the reader's choices a link to each view keeps. */
const KEPT = {
  source: ["group", "test", "check"],
  files: ["group", "test", "check"],
  suspects: ["group"],
};

/** `missing` names the options for which the address asks something that the report lacks. */
export function currentRoute() {
  const [, view, query] = /^#?([^?]*)\??(.*)$/s.exec(location.hash);
  const params = Object.fromEntries(new URLSearchParams(query));
  const options = {};
  const missing = [];
  for (const [name, choices] of Object.entries(summary.choices)) {
    const asked = params[name]?.toLowerCase() || choices[0];
    options[name] = choices.includes(asked) ? asked : choices[0];
    if (options[name] !== asked) {
      missing.push(name);
    }
  }
  return { view: view || "overview", params, options, missing };
}

/** A link to a view that keeps the chosen ranking, and the chosen group, test and check. */
export function href(view, params = {}) {
  const route = currentRoute();
  const chosen = { test: route.view === "test" ? route.params.id : undefined, ...route.params };
  if ("test" in params && params.test !== chosen.test) {
    chosen.check = undefined;
  }
  const kept = Object.fromEntries((KEPT[view] ?? []).map((name) => [name, chosen[name]]));
  const query = Object.entries({ ...params, ...kept, ...route.options, ...params })
    .filter(
      ([name, value]) =>
        value !== undefined && value !== "" && value !== summary.choices[name]?.[0],
    )
    .map(([name, value]) => `${name}=${encode(value)}`);
  return query.length ? `#${view}?${query.join("&")}` : `#${view}`;
}

export const sourceHref = ({ file, line }, more) => href("source", { file, line, ...more });

/** A link to the current view with some parameters changed. */
export function changed(changes) {
  const { view, params } = currentRoute();
  return href(view, { ...params, ...changes });
}

export function go(target) {
  location.hash = target;
}

/** Changes the address of a view that has already changed itself. */
export function amend(changes) {
  history.replaceState(history.state, "", changed(changes));
  document.querySelector("main").dataset.address = location.hash;
}

function encode(value) {
  return encodeURIComponent(String(value).toWellFormed()).replaceAll("%2F", "/");
}
