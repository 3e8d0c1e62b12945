// Stands in for `matchstick serve`: a test's Worker, and a second port on which to ask for evictions.
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { startWorkerd } from "../../src/cli/serve/workerd.ts";

const { port, data } = parseArgs({
  options: { port: { type: "string" }, data: { type: "string" } },
  allowPositionals: true,
}).values;
const root = process.cwd();
const script = join(root, process.env.WORKER_BUNDLE);
const workerd = startWorkerd({
  root,
  host: "127.0.0.1",
  port: Number(port),
  data,
  settings: {},
  script,
});

const evictions = createServer(({ url }, response) => {
  workerd
    .unsafeEvictDurableObject("matchstick", "Match", {
      name: url.slice(1),
      webSockets: "hibernate",
    })
    .then(
      () => response.end(),
      (error) => response.writeHead(409).end(String(error)),
    );
});
await once(evictions.listen(0, "127.0.0.1"), "listening");
writeFileSync(join(data, "evictions"), `http://127.0.0.1:${evictions.address().port}`);
console.log(`Matchstick is ready at ${(await workerd.ready).origin}`);
