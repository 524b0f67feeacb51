// Loads data files on demand. They are scripts, because a page on disk may not fetch its neighbours.

const requests = new Map();
const received = new WeakMap();

globalThis.faultlineData = (_name, value) => received.set(document.currentScript, value);

/** A later run has written its report over the one that the page was opened on. */
export class Replaced extends Error {}

const stamp = await readStamp();

export function load(name) {
  if (!requests.has(name)) {
    requests.set(name, request(name, stamp).finally(checkStamp));
  }
  return requests.get(name);
}

/** Throws unless the folder still holds the report that the page was opened on. */
export async function checkStamp() {
  if ((await readStamp().catch(() => undefined)) !== stamp) {
    throw new Replaced("The report has been written again or removed since this page was opened.");
  }
}

function readStamp() {
  return request("stamp", Math.random());
}

/** `version` keeps a browser's cache from answering with the file of another report. */
function request(name, version) {
  return new Promise((resolve, reject) => {
    const path = `faultline-data/${name}.js`;
    const script = document.createElement("script");
    const done = () => {
      if (name === "stamp") {
        script.remove();
      }
      if (received.has(script)) {
        resolve(received.get(script));
      } else {
        reject(new Error(`${path} is missing or damaged.`));
      }
    };
    Object.assign(script, { src: `${path}?${version}`, onload: done, onerror: done });
    document.head.append(script);
  });
}
