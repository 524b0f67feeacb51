// Loads data files on demand. They are scripts, because a page on disk may not fetch its neighbours.

const requests = new Map();
const receivers = new Map();

globalThis.faultlineData = (name, value) => receivers.get(name)(value);

export function load(name) {
  if (!requests.has(name)) {
    requests.set(name, request(name));
  }
  return requests.get(name);
}

function request(name) {
  return new Promise((resolve, reject) => {
    const src = `faultline-data/${name}.js`;
    const fail = () => reject(new Error(`${src} is missing or damaged.`));
    receivers.set(name, resolve);
    // A sound script has resolved the promise by the time its load event comes.
    const script = Object.assign(document.createElement("script"), {
      src,
      onload: fail,
      onerror: fail,
    });
    document.head.append(script);
  });
}
