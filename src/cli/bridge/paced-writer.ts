import type { Socket } from "node:net";

/**
 * The pause before each message, in milliseconds. The original client reads until its buffer ends in "@",
 * so two messages back to back look like one to it. An announcement waits longer, so that a client which
 * asks one thing after another gets its replies first.
 */
const GAP = { reply: 30, announcement: 150 };
/** A client that leaves this many bytes unread is cut off. A whole match sends fewer. */
const UNREAD_BYTES = 256 * 1024;

/** Writes to one TCP client, a message at a time. */
export class PacedWriter {
  readonly #socket: Socket;
  readonly #replies: string[] = [];
  /** Only the latest is kept, because an answer to an older view would count for the wrong round. */
  #announcement: string | null = null;
  #ending = false;
  #wroteAt = Number.NEGATIVE_INFINITY;
  #timer: NodeJS.Timeout | undefined;

  constructor(socket: Socket) {
    this.#socket = socket;
  }

  reply(message: string): void {
    this.#replies.push(message);
    this.#flush();
  }

  announce(message: string): void {
    this.#announcement = message;
    this.#flush();
  }

  /** Closes the connection once everything has been written. */
  end(): void {
    this.#ending = true;
    this.#flush();
  }

  #flush(): void {
    const socket = this.#socket;
    clearTimeout(this.#timer);
    if (socket.writableLength > UNREAD_BYTES) socket.destroy();
    if (!socket.writable) return;
    const isReply = this.#replies.length > 0;
    const message = this.#replies[0] ?? this.#announcement;
    if (message === null) {
      if (this.#ending) socket.end();
      return;
    }
    const wait = this.#wroteAt + (isReply ? GAP.reply : GAP.announcement) - performance.now();
    if (wait <= 0) {
      if (isReply) this.#replies.shift();
      else this.#announcement = null;
      socket.write(message, "latin1");
      this.#wroteAt = performance.now();
    }
    this.#timer = setTimeout(() => this.#flush(), Math.max(0, wait));
  }
}
