// Light or dark: the system's choice, until the reader makes another.

const KEY = "faultline-theme";
const root = document.documentElement;

function stored(action) {
  try {
    return action(localStorage);
  } catch {
    // Some browsers deny storage to pages on disk; the choice then lasts until the page closes.
    return undefined;
  }
}

root.style.colorScheme = stored((storage) => storage.getItem(KEY)) ?? "";

export function toggleTheme() {
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  root.style.colorScheme = (root.style.colorScheme || system) === "dark" ? "light" : "dark";
  stored((storage) => storage.setItem(KEY, root.style.colorScheme));
}
