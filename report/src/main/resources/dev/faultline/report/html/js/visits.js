// Keeps the last pages as the reader left them, so that Back returns to the same place.

const LIMIT = 20;
const SCROLLERS = "body, main, main nav, aside, .scroller, .table, .trace";

const visits = new Map();

/** Names the browser's current history entry. */
export function currentEntry() {
  if (!history.state) {
    history.replaceState(Math.random(), "");
  }
  return history.state;
}

export function leave(entry, page) {
  const places = [...document.querySelectorAll(SCROLLERS)].map((node) => [
    node,
    { left: node.scrollLeft, top: node.scrollTop },
  ]);
  const focused = document.activeElement;
  const restore = () => {
    focused.focus({ preventScroll: true });
    for (const [node, place] of places) {
      node.scrollTo(place);
    }
  };
  visits.delete(entry);
  visits.set(entry, { page, restore });
  if (visits.size > LIMIT) {
    visits.delete(visits.keys().next().value);
  }
}

/** The `page` of an earlier visit, and how to `restore` its scroll positions and focus. */
export const visitOf = (entry) => visits.get(entry);
