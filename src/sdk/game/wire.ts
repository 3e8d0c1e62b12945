// A game's own text protocol, which programs speak over a WebSocket instead of JSON.
import type { GameTypes, Status } from "./contract.ts";

/** A subprotocol, KEY_PROTOCOL + secret, with which a program that reconnects gets its seat back. */
export const KEY_PROTOCOL = "key.";
/** No request is longer. Of a longer one only the start is kept, and it is understood as nothing. */
export const LONGEST_REQUEST = 64;

/** The match as one connection may know it. */
export interface WireScene<T extends GameTypes> {
  status: Status;
  /** Null until the connection has registered. */
  seat: number | null;
  /** Whether registering would succeed. */
  open: boolean;
  /** Null in the lobby. */
  view: T["view"] | null;
  level: T["level"] | null;
  /** As HTTP writes it: `Wed, 06 Jun 2012 14:05:09 GMT`. */
  now: string;
}

export type Heard<T extends GameTypes> =
  | { reply: string }
  /** Nobody is told whether it was accepted. Null does nothing. */
  | { command: T["command"] | null }
  /** Takes a seat, if the scene is `open`, and replies with what this returns. */
  | { register(seat: number): string };

/** Texts come and go without their terminator. */
export interface Wire<T extends GameTypes> {
  /** The one character that ends every message, both ways. */
  terminator: string;
  hear(request: string, scene: WireScene<T>): Heard<T>;
  /** What a seat is told unasked. It is sent once for each new `cue`. */
  tell(scene: WireScene<T>): { cue: string; text: string } | null;
}

/** The requests that `chunk` completes, and the start of the next. Memory stays bounded. */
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
