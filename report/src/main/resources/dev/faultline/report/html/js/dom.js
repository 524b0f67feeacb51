// Builds elements. Strings only ever become text nodes, so nothing from a result can be markup.

function fill(node, classes, parts) {
  node.classList.add(...classes);
  for (const part of parts.flat(Infinity)) {
    if (part instanceof Node || typeof part === "string") {
      node.append(part);
    } else if (part) {
      for (const [name, value] of Object.entries(part)) {
        if (typeof value === "function") {
          node.addEventListener(name, value);
        } else if (name.startsWith("--")) {
          node.style.setProperty(name, value);
        } else if (value !== undefined && value !== false) {
          node.setAttribute(name, value);
        }
      }
    }
  }
  return node;
}

/** `h("a.file", { href, click }, "text", child)`: objects give attributes and listeners. */
export function h(selector, ...parts) {
  const [tag, ...classes] = selector.split(".");
  return fill(document.createElement(tag), classes, parts);
}

export function svg(selector, ...parts) {
  const [tag, ...classes] = selector.split(".");
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), classes, parts);
}

/** A long name that wraps between its parts where it can, and never inside a number. */
export function breakable(text) {
  return text
    .split(/(\d(?:[\d.,-]{0,18}\d)?)|(?<=[./#$(])/)
    .flatMap((part, i) => (i % 2 ? (part ? h("span.digits", part) : h("wbr")) : part));
}

export function card(title, ...parts) {
  return h("section.card", h("h2", title), parts);
}

/** Leaves a child that is already there alone, so that it keeps its focus and scroll position. */
export function mount(parent, child) {
  if (parent.firstChild !== child) {
    parent.replaceChildren(child);
  }
}
