// One TCP client of the bridge, and the WebSocket that speaks for it.
import { randomUUID } from "node:crypto";
import type { Socket } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { CLOSE_REVOKED, TOKEN_PROTOCOL } from "../engine/sockets.ts";
import { REGISTER, TERMINATOR } from "../games/beasts/rules/wire.ts";
import { KEY_PROTOCOL, splitRequests } from "../sdk/game/wire.ts";
import { Outlet } from "./bridge-outlet.ts";

/** In milliseconds. Slower than the server's rate and the outlet's, so that nothing piles up. */
const BETWEEN_REQUESTS = 40;
const RETRY = { first: 250, longest: 5000, times: 20 };
/** The match is over, or the seat is gone. */
const FINAL_CLOSES: (number | null)[] = [1000, CLOSE_REVOKED];

export interface Target {
  /** Of the match's wire. */
  url: string;
  /** Set if every client is to play this seat instead of taking a new one. */
  token: string | null;
  log(line: string): void;
}

export class Relay {
  readonly #client: Socket;
  readonly #target: Target;
  readonly #outlet: Outlet;
  readonly #protocol: string;
  #upstream: WebSocket;
  #letter: string | null = null;
  #failures = 0;

  constructor(client: Socket, target: Target) {
    this.#client = client;
    this.#target = target;
    this.#outlet = new Outlet(client);
    this.#protocol = target.token ? TOKEN_PROTOCOL + target.token : KEY_PROTOCOL + randomUUID();
    this.#upstream = this.#connect();
  }

  /** Passes requests on until the client leaves. A flood waits in the client's own TCP buffer. */
  async run(): Promise<void> {
    let pending = "";
    this.#client.on("error", () => this.#client.destroy());
    try {
      for await (const chunk of this.#client.setEncoding("latin1")) {
        const split = splitRequests(pending, chunk, TERMINATOR);
        pending = split.pending;
        for (const request of split.requests) await this.#pass(request);
      }
    } catch {
      // A reset connection is a client that left.
    }
    this.#client.destroy();
    this.#upstream.close();
    if (this.#letter) this.#target.log(`Beast ${this.#letter} has left`);
  }

  async #pass(request: string): Promise<void> {
    while (this.#upstream.readyState !== WebSocket.OPEN && this.#client.writable)
      await sleep(BETWEEN_REQUESTS);
    if (!this.#client.writable) return;
    this.#upstream.send(request + TERMINATOR);
    await sleep(BETWEEN_REQUESTS);
  }

  #connect(): WebSocket {
    const upstream = new WebSocket(this.#target.url, this.#protocol);
    // After a restart of the server the bridge registers again, and the client never hears of it.
    let resuming = this.#letter !== null;
    upstream.onopen = () => resuming && upstream.send(REGISTER + TERMINATOR);
    upstream.onmessage = ({ data }) => {
      this.#failures = 0;
      if (!resuming) this.#take(data);
      resuming = false;
    };
    upstream.onclose = ({ code }) => this.#lost(code);
    // On Node 22 a connection that never opened gives an error and no close.
    upstream.onerror = () => {
      upstream.onclose = upstream.onerror = null;
      this.#lost(null);
    };
    return upstream;
  }

  #take(message: string): void {
    if (message.includes(";")) this.#outlet.news(message);
    else this.#outlet.reply(message);
    const letter = /^([a-z])@$/i.exec(message)?.[1];
    if (!letter) return;
    this.#letter = letter;
    this.#target.log(`Beast ${letter} has joined`);
  }

  async #lost(code: number | null): Promise<void> {
    const hopeless = this.#failures >= RETRY.times;
    if (hopeless) this.#target.log("The match does not answer, so a client was sent away");
    if (hopeless || FINAL_CLOSES.includes(code)) return this.#outlet.end();
    await sleep(Math.min(RETRY.longest, RETRY.first * 2 ** this.#failures++));
    if (this.#client.writable) this.#upstream = this.#connect();
  }
}
