// `matchstick bridge` in a process of its own, and TCP clients for it.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { connect } from "node:net";
import { createInterface } from "node:readline";
import { applyPatch } from "../../src/sdk/game/patch.ts";

export async function startBridge(site, match, onFinished, fragment = "") {
  const link = `${site.url}/m/${match.id}${fragment}`;
  const child = spawn(process.execPath, ["dist/cli.js", "bridge", link, "--port", "0"], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  onFinished(() => child.kill());
  const [line] = await once(createInterface({ input: child.stdout }), "line");
  const [, address, port] = /ready at (\S+):(\d+)/.exec(line);
  return { address, port: Number(port), link, client: (play) => client(Number(port), play) };
}

/** `play` is called with each view, and returns what to send. */
async function client(port, play) {
  const socket = connect({ port, host: "127.0.0.1", noDelay: true }).setEncoding("latin1");
  await once(socket, "connect");
  const self = {
    socket,
    /** Every byte so far. */
    bytes: "",
    closed: new Promise((resolve) => socket.on("close", resolve)),
    messages: () => self.bytes.match(/[^@]*@/g) ?? [],
    news: () => self.messages().filter((message) => message.includes(";")),
    replies: () => self.messages().filter((message) => !message.includes(";")),
    async until(condition) {
      while (!condition()) await once(socket, "data");
    },
    /** Sends the pieces one by one, and resolves with the next `count` replies. */
    async ask(pieces, count = 1) {
      const known = self.replies().length;
      for (const piece of [pieces].flat()) {
        await new Promise((resolve) => socket.write(piece, "latin1", resolve));
        await new Promise((resolve) => setTimeout(resolve, 2));
      }
      await self.until(() => self.replies().length >= known + count);
      return self.replies().slice(known).join("");
    },
  };
  socket.on("error", () => {});
  socket.on("data", (data) => {
    self.bytes += data;
    const last = self.messages().at(-1) ?? "";
    if (play && data.endsWith(";@") && !last.includes(";Ende;")) socket.write(play(last));
  });
  return self;
}

/** The views of a finished match by rounds played, for the viewer that `query` picks. */
export async function history(match, query = "") {
  const views = [];
  for (let page = ""; page !== null; ) {
    const { first, frames, next } = await match.spectator.get(`replay?${query}${page}`);
    let reply = first;
    for (const { patch } of [{}, ...frames]) {
      reply = applyPatch(reply, patch);
      if (reply.view) views[reply.view.round - 1] ??= reply.view;
    }
    page = next && `&page=${next}`;
  }
  return views;
}
