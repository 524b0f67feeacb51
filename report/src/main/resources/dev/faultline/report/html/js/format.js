// Numbers and names as the page spells them.

const grouped = new Intl.NumberFormat("en-US", { maximumFractionDigits: 1 });

export const number = (value) => grouped.format(value);

export const plural = (count, one, many = `${one}s`) =>
  `${number(count)} ${count === 1 ? one : many}`;

export const percent = (share) => `${Math.round(share * 100)}%`;

/** Three decimals, or three significant digits of a small score, and `more` beyond those. */
export function score(value, more = 0) {
  if (value === Infinity) {
    return "∞";
  }
  if (value < 0.001) {
    return value.toExponential(2 + more);
  }
  return value < 0.1 ? value.toPrecision(3 + more) : value.toFixed(3 + more);
}

export const baseName = (path) => path.slice(path.lastIndexOf("/") + 1);

export function duration(millis) {
  return millis < 1000 ? `${number(millis)} ms` : `${number(millis / 1000)} s`;
}

/** `pkg.Class#method[1.5]` or `pkg.Exception: message` without the package. */
export function withoutPackage(name) {
  return name.replace(/^(?:[\p{Ll}_][\p{L}\p{N}_]*\.)+(?=\p{Lu})/u, "");
}
