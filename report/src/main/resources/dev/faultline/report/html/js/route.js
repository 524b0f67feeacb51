// All state lives in the address, as in `#source?file=shapes/Circle.java&line=10&spectrum=hit`.

import { summary } from "./program.js";

/** The parameters that say what is chosen. A link that names any of them replaces them all. */
export const WHOLE_RUN = { group: undefined, test: undefined, check: undefined };

/** `missing` names the options for which the address asks something that the report lacks. */
export function currentRoute() {
  const [, view, query] = /^#?([^?]*)\??(.*)$/s.exec(location.hash);
  const { group, test, check, ...params } = Object.fromEntries(new URLSearchParams(query));
  const options = {};
  const missing = [];
  for (const [name, choices] of Object.entries(summary.choices)) {
    const asked = params[name]?.toLowerCase() || choices[0];
    options[name] = choices.includes(asked) ? asked : choices[0];
    if (options[name] !== asked) {
      missing.push(name);
    }
  }
  // On a test's page, a check alone is one of that test.
  const id = test || (view === "test" && check ? params.id : undefined);
  const chosen = id ? { test: id, check: check || undefined } : { group: group || undefined };
  return { view: view || "overview", params, chosen, options, missing };
}

/** A link to a view. It keeps the ranking's options, and what is chosen unless it chooses anew. */
export function href(view, params = {}) {
  const { chosen, options } = currentRoute();
  const kept = Object.keys(WHOLE_RUN).some((name) => name in params) ? {} : chosen;
  const query = Object.entries({ ...params, ...kept, ...options, ...params })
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

/** Starts to show an address at once, so that the next key already waits for it. */
export function go(target) {
  if (target !== location.hash) {
    history.pushState(null, "", target);
  }
  dispatchEvent(new HashChangeEvent("hashchange"));
}

/** Like `go`, but in place of the current entry of the history: Back undoes a whole walk. */
export function walk(target) {
  history.replaceState(history.state, "", target);
  dispatchEvent(new HashChangeEvent("hashchange"));
}

/** Changes the address of a view that has already changed itself. */
export function amend(changes) {
  history.replaceState(history.state, "", changed(changes));
  document.querySelector("main").dataset.address = location.hash;
}

function encode(value) {
  return encodeURIComponent(String(value).toWellFormed()).replaceAll("%2F", "/");
}
