// Usage: node client.js REVISION COMMAND...
// Starts a server with the protocol's own client. Each line of input is a call, {name, arguments},
// or "list" or "cancel". Each line of output is {progress}, {result} or {error}.

import { createInterface } from "node:readline";

const [revision, command, ...args] = process.argv.slice(2);
const current = revision === "2026-07-28";
const [{ Client }, { StdioClientTransport }] = await Promise.all(
  (current
    ? ["@modelcontextprotocol/client", "@modelcontextprotocol/client/stdio"]
    : ["@modelcontextprotocol/sdk/client/index.js", "@modelcontextprotocol/sdk/client/stdio.js"]
  ).map((name) => import(name)),
);
const timeout = 600_000;
const client = new Client(
  { name: "test", version: "1" },
  current ? { versionNegotiation: { mode: { pin: revision } } } : {},
);
await client.connect(new StdioClientTransport({ command, args, env: process.env }), { timeout });

const tell = (message) => console.log(JSON.stringify(message));
let calling;

function send(request) {
  if (request === "list") {
    return client.listTools();
  }
  calling = new AbortController();
  const onprogress = ({ message }) => tell({ progress: message });
  const options = { signal: calling.signal, onprogress, timeout };
  return current ? client.callTool(request, options) : client.callTool(request, undefined, options);
}

for await (const line of createInterface({ input: process.stdin })) {
  const request = JSON.parse(line);
  if (request === "cancel") {
    calling.abort();
  } else {
    send(request).then(
      (result) => tell({ result }),
      (error) => tell({ error: String(error) }),
    );
  }
}
await client.close();
