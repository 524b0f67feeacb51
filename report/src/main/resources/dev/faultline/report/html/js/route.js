// All state lives in the address, as in `#source?file=shapes/Circle.java&line=10&spectrum=hit`.

import { summary } from "./program.js";

export function currentRoute() {
  const [, view, query] = /^#?([^?]*)\??(.*)$/s.exec(location.hash);
  const params = Object.fromEntries(new URLSearchParams(query));
  const options = {};
  for (const [name, choices] of Object.entries(summary.choices)) {
    options[name] = choices.includes(params[name]) ? params[name] : choices[0];
  }
  return { view: view || "overview", params, options };
}

/** A link to a view that keeps the chosen spectrum, formula and level. */
export function href(view, params = {}) {
  const query = Object.entries({ ...params, ...currentRoute().options, ...params })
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

function encode(value) {
  return encodeURIComponent(String(value).toWellFormed()).replaceAll("%2F", "/");
}
