// One TCP client of the bridge, and the WebSocket that carries its messages to the match.
import { randomUUID } from "node:crypto";
import type { Socket } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { CLOSE_REVOKED, TOKEN_PROTOCOL } from "../../engine/sockets.ts";
import { REGISTER, TERMINATOR } from "../../games/beasts/rules/wire.ts";
import { KEY_PROTOCOL, splitRequests } from "../../sdk/game/wire.ts";
import { PacedWriter } from "./paced-writer.ts";

/** In milliseconds. This is slower than the server's rate limit and the writer's pace, so no queue grows. */
const BETWEEN_REQUESTS = 40;
const RETRY = { first: 250, longest: 5000, times: 20 };
/** These close codes mean that the match is over or the seat is gone. */
const FINAL_CLOSES: (number | null)[] = [1000, CLOSE_REVOKED];

export interface Target {
  /** The address of the match's `wire` route. */
  url: string;
  /** With a token, every client plays that seat instead of taking a new one. */
  token: string | null;
  log(line: string): void;
}

export class Relay {
  readonly #client: Socket;
  readonly #target: Target;
  readonly #writer: PacedWriter;
  readonly #protocol: string;
  #upstream: WebSocket;
  #letter: string | null = null;
  #failures = 0;

  constructor(client: Socket, target: Target) {
    this.#client = client;
    this.#target = target;
    this.#writer = new PacedWriter(client);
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
        for (const request of split.requests) await this.#forward(request);
      }
    } catch {
      // A connection that was reset means that the client has left.
    }
    this.#client.destroy();
    this.#upstream.close();
    if (this.#letter) this.#target.log(`Beast ${this.#letter} has left`);
  }

  async #forward(request: string): Promise<void> {
    while (this.#upstream.readyState !== WebSocket.OPEN && this.#client.writable)
      await sleep(BETWEEN_REQUESTS);
    if (!this.#client.writable) return;
    this.#upstream.send(request + TERMINATOR);
    await sleep(BETWEEN_REQUESTS);
  }

  #connect(): WebSocket {
    const upstream = new WebSocket(this.#target.url, this.#protocol);
    // After a restart of the server the bridge registers again, and the client does not notice.
    let resuming = this.#letter !== null;
    upstream.onopen = () => resuming && upstream.send(REGISTER + TERMINATOR);
    upstream.onmessage = ({ data }) => {
      this.#failures = 0;
      if (!resuming) this.#receive(data);
      resuming = false;
    };
    upstream.onclose = ({ code }) => this.#onClose(code);
    // On Node 22 a connection that never opened gives an error and no close.
    upstream.onerror = () => {
      upstream.onclose = upstream.onerror = null;
      this.#onClose(null);
    };
    return upstream;
  }

  #receive(message: string): void {
    if (message.includes(";")) this.#writer.announce(message);
    else this.#writer.reply(message);
    const letter = /^([a-z])@$/i.exec(message)?.[1];
    if (!letter) return;
    this.#letter = letter;
    this.#target.log(`Beast ${letter} has joined`);
  }

  async #onClose(code: number | null): Promise<void> {
    const givesUp = this.#failures >= RETRY.times;
    if (givesUp) this.#target.log("The match does not answer, so a client was sent away");
    if (givesUp || FINAL_CLOSES.includes(code)) return this.#writer.end();
    await sleep(Math.min(RETRY.longest, RETRY.first * 2 ** this.#failures++));
    if (this.#client.writable) this.#upstream = this.#connect();
  }
}
