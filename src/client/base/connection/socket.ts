import type {
  ClientMessage,
  CommandRequest,
  ServerMessage,
  Update,
} from "../../../engine/api/types.ts";
import { PING, PONG, SOCKET_PROTOCOL, TOKEN_PROTOCOL } from "../../../engine/sockets.ts";
import { ApiError, unreachable } from "../api/api-error.ts";

/** A ping is sent this often. Cloudflare answers it without waking or billing the Durable Object. */
const HEARTBEAT_INTERVAL = 5000;
/** A socket that has not answered after this long is treated as dead, even if it has not closed. */
const ANSWER_TIMEOUT = 4000;

export interface SocketListener<Reply> {
  onUpdate(update: Update<Reply>): void;
  /** Is called on the first pong, which proves that no proxy is dropping messages. */
  onConfirmed(): void;
  isVisible(): boolean;
}

/** Wraps one WebSocket, with its heartbeat and its timeouts. It does not reconnect. */
export class Socket<Reply> {
  /** Resolves when the socket has closed, with whether it ever worked. */
  readonly ended: Promise<boolean>;
  /** Is true if the socket was closed because an answer did not come. */
  timedOut = false;
  #working = false;
  #closed = false;
  #deadline: ReturnType<typeof setTimeout> | undefined;
  #finish: (worked: boolean) => void = () => {};
  readonly #socket: WebSocket;
  readonly #heartbeat: ReturnType<typeof setInterval>;
  readonly #awaitingAnswer = new Map<string, (answer: number | ApiError) => void>();

  constructor(url: string, token: string | undefined, listener: SocketListener<Reply>) {
    this.ended = new Promise((resolve) => {
      this.#finish = resolve;
    });
    const protocols = token ? [SOCKET_PROTOCOL, TOKEN_PROTOCOL + token] : [SOCKET_PROTOCOL];
    this.#socket = new WebSocket(url.replace(/^http/, "ws"), protocols);
    this.#socket.onopen = () => this.#send(PING);
    this.#socket.onclose = () => this.close();
    this.#socket.onerror = () => this.close();
    this.#socket.onmessage = ({ data }) => this.#receive(data, listener);
    this.#heartbeat = setInterval(
      () => listener.isVisible() && this.#working && this.#send(PING),
      HEARTBEAT_INTERVAL,
    );
    this.#expectAnswer();
  }

  get usable(): boolean {
    return this.#working && !this.#closed;
  }

  /**
   * Resolves with the version that contains the command. It rejects as unreachable if the socket closes
   * first.
   */
  sendCommand({ id, command, basedOn }: CommandRequest): Promise<number> {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => this.close(), 2 * ANSWER_TIMEOUT);
      this.#awaitingAnswer.set(id, (answer) => {
        clearTimeout(timer);
        this.#awaitingAnswer.delete(id);
        if (typeof answer === "number") resolve(answer);
        else reject(answer);
      });
      this.#send(JSON.stringify({ type: "command", id, command, basedOn } satisfies ClientMessage));
    });
  }

  /** Sends a message that gets no answer. */
  notify(message: ClientMessage): void {
    if (this.usable) this.#socket.send(JSON.stringify(message));
  }

  close(): void {
    if (this.#closed) return;
    this.#closed = true;
    clearInterval(this.#heartbeat);
    clearTimeout(this.#deadline);
    this.#socket.close();
    for (const answer of this.#awaitingAnswer.values()) answer(unreachable());
    this.#finish(this.#working);
  }

  #send(text: string): void {
    this.#socket.send(text);
    this.#expectAnswer();
  }

  #expectAnswer(): void {
    this.#deadline ??= setTimeout(() => {
      this.timedOut = true;
      this.close();
    }, ANSWER_TIMEOUT);
  }

  #receive(data: string, listener: SocketListener<Reply>): void {
    if (this.#closed) return;
    if (data === PONG && !this.#working) {
      this.#working = true;
      listener.onConfirmed();
    }
    // A message before the first pong does not prove that the server can hear us, so the deadline keeps
    // running.
    if (this.#working) {
      clearTimeout(this.#deadline);
      this.#deadline = undefined;
    }
    if (data === PONG) return;
    const message: ServerMessage<Reply> = JSON.parse(data);
    if (message.type === "ack") this.#awaitingAnswer.get(message.id)?.(message.version);
    else if (message.type !== "error") listener.onUpdate(message);
    else this.#awaitingAnswer.get(message.id ?? "")?.(new ApiError(message.status, message.error));
  }
}
