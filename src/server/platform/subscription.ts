// A socket or a stream cannot be returned by RPC, so the Worker asks an object for one with a request.
import type { KnownParts } from "../../engine/api/types.ts";

/** The identity that a socket of a game's own protocol gets when it registers. */
export interface WireIdentity {
  name?: string;
  tokenHash: string;
  /** The subprotocol that the client offered. */
  protocol?: string;
}

export interface Subscription {
  kind: "socket" | "stream";
  tokenHash: string | null;
  /** The version that the client already has. */
  after?: number;
  have?: KnownParts;
  wire?: WireIdentity;
}

export function subscriptionRequest(subscription: Subscription): Request {
  const headers = new Headers({ Subscription: encodeURIComponent(JSON.stringify(subscription)) });
  if (subscription.kind === "socket") headers.set("Upgrade", "websocket");
  return new Request("https://object/", { headers });
}

export function subscriptionOf(request: Request): Subscription {
  return JSON.parse(decodeURIComponent(request.headers.get("Subscription") ?? ""));
}
