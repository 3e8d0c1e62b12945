// A game's own text protocol, which programs speak over a WebSocket instead of JSON.
import type { GameTypes, Status } from "./game-types.ts";

/** A program that offers this prefix and a secret as its subprotocol gets its seat back when it reconnects. */
export const KEY_PROTOCOL = "key.";
/** Only the start of a request that is longer than this is kept, and the game must reject it. */
export const LONGEST_REQUEST = 64;

/** The match as one connection may know it. */
export interface WireState<T extends GameTypes> {
  status: Status;
  /** This is null until the connection has registered. */
  seat: number | null;
  /** Whether registering would succeed. */
  open: boolean;
  /** The view and the level are null in the lobby. */
  view: T["view"] | null;
  level: T["level"] | null;
  /** The time, as HTTP writes it: `Wed, 06 Jun 2012 14:05:09 GMT`. */
  now: string;
}

/** What the server does about a request. */
export type Meaning<T extends GameTypes> =
  | { reply: string }
  /** The client is not told whether the command was accepted. A null command does nothing. */
  | { command: T["command"] | null }
  /** The client takes a seat, which needs `open`, and gets what this returns as its reply. */
  | { register(seat: number): string };

/** The texts that these functions take and return do not have the terminator. */
export interface Wire<T extends GameTypes> {
  /** The one character that ends every message, in both directions. */
  terminator: string;
  interpret(request: string, state: WireState<T>): Meaning<T>;
  /** The message that a seat is sent unasked. It is sent once for each new `key`. */
  announcement(state: WireState<T>): { key: string; text: string } | null;
}

/** Returns the requests that `chunk` completes, and the start of the next, each cut to a bounded length. */
export function splitRequests(
  pending: string,
  chunk: string,
  terminator: string,
): { requests: string[]; pending: string } {
  const requests = (pending + chunk)
    .split(terminator)
    .map((request) => request.slice(0, LONGEST_REQUEST + 1));
  return { pending: requests.pop() ?? "", requests };
}
