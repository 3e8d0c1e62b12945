import type { Socket } from "node:net";

/**
 * In milliseconds after the message before. The stock client reads until its buffer ends in "@",
 * so two messages back to back look like one to it. News waits longer, so that a client which
 * asks one thing after another gets its replies first.
 */
const GAP = { reply: 30, news: 150 };
/** A client that leaves this many bytes unread is cut off. A whole match sends fewer. */
const UNREAD_BYTES = 256 * 1024;

/** Writes to one TCP client, a message at a time. */
export class Outlet {
  readonly #socket: Socket;
  readonly #replies: string[] = [];
  /** Only the latest: an answer to an older view would count for the wrong round. */
  #news: string | null = null;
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

  news(message: string): void {
    this.#news = message;
    this.#flush();
  }

  /** Closes once all is written. */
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
    const message = this.#replies[0] ?? this.#news;
    if (message === null) {
      if (this.#ending) socket.end();
      return;
    }
    const wait = this.#wroteAt + (isReply ? GAP.reply : GAP.news) - performance.now();
    if (wait <= 0) {
      if (isReply) this.#replies.shift();
      else this.#news = null;
      socket.write(message, "latin1");
      this.#wroteAt = performance.now();
    }
    this.#timer = setTimeout(() => this.#flush(), Math.max(0, wait));
  }
}
