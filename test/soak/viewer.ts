// One viewer on the page's own connection code. It plays at random, and notes all that it is told.
import { setTimeout as sleep } from "node:timers/promises";
import { ApiError } from "../../src/client/base/api/api-error.ts";
import { MatchConnection } from "../../src/client/base/connection/match-connection.ts";
import { NotSentError, Outbox } from "../../src/client/base/connection/outbox.ts";
import { fingerprint } from "./fingerprint.ts";

export class Viewer extends MatchConnection {
  /** The fingerprint of each reply that it showed, by version. */
  shown = new Map();
  acknowledged = new Set();
  /** Answers that no player should get, such as a 500. */
  faults = [];
  #outbox = null;
  #playing = false;

  /** `direct` is the same viewer, past the bad network. */
  constructor(origin, id, direct) {
    super({ origin, id, token: direct.token }, (match) =>
      this.shown.set(match.version, fingerprint(match)),
    );
    this.direct = direct;
    this.open();
  }

  async sendCommand(request) {
    const version = await super.sendCommand(request);
    this.acknowledged.add(request.id);
    return version;
  }

  get isSending() {
    return this.#outbox?.missingFrom(Number.POSITIVE_INFINITY).length > 0;
  }

  async play(realTime, random) {
    this.#outbox = new Outbox(this, realTime);
    this.#playing = true;
    while (this.#playing && this.reply.value?.status !== "over") {
      const { seat, awaiting = [] } = this.reply.value ?? {};
      // A seat that is not awaited seldom has a command, so it seldom asks.
      const asks = realTime || awaiting.includes(seat) || random.chance(0.1);
      const legal = asks ? await this.direct.legal().catch(() => sleep(500, [])) : [];
      if (this.#playing && this.reply.value && legal.length > 0) {
        // In real time, several commands share a tick.
        const commands = Array.from({ length: realTime ? 3 : 1 }, () => random.pick(legal));
        await Promise.all(commands.map((command) => this.#send(command)));
      }
      await sleep(random.int(20, 200));
    }
  }

  rest() {
    this.#playing = false;
  }

  leave() {
    this.rest();
    this.#outbox?.close();
    this.close();
  }

  #send(command) {
    return this.#outbox.send(command).catch((error) => {
      if (error instanceof NotSentError && !this.#playing) return;
      const expected =
        error instanceof ApiError && (error.isTransient || [409, 422].includes(error.status));
      if (!expected || error.body.code === "id_reused") this.faults.push(error.body ?? error.stack);
    });
  }
}
