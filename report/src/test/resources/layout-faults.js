// The body of a function that lists what a reader could not reach or read on the page.
const faults = [];
const width = document.documentElement.clientWidth;
const shown = (node) => node.getClientRects().length > 0;
for (const node of [...document.body.querySelectorAll("*")].filter(shown)) {
  // Source keeps its lines, and scrolls.
  if (node.closest(".scroller, .trace, svg, .bins, .dumbbell, .axis, .mark, .switch input")) {
    continue;
  }
  const box = node.getBoundingClientRect();
  const name = `${node.localName}.${node.className} "${node.textContent.slice(0, 40)}"`;
  if (box.left < -1 || box.right > width + 1) {
    faults.push(`outside the window: ${name}`);
  } else if (getComputedStyle(node).overflowX !== "visible" && node.scrollWidth > node.clientWidth + 1) {
    faults.push(`cut off: ${name}`);
  }
  for (const text of [...node.childNodes].filter((child) => child instanceof Text)) {
    for (const number of text.data.matchAll(/\b\d[\d.,]*\d\b/g)) {
      const range = new Range();
      range.setStart(text, number.index);
      range.setEnd(text, number.index + number[0].length);
      const lines = [...range.getClientRects()].filter((part) => part.width > 0);
      if (new Set(lines.map((part) => part.top)).size > 1) {
        faults.push(`broken number ${number[0]}: ${name}`);
      }
    }
  }
}
return faults;
