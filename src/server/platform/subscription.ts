// Sockets and streams cannot travel by RPC, so the Worker asks for them with a request.

/** Who a socket of a game's own protocol will be once it registers. */
export interface WireGuest {
  name?: string;
  tokenHash: string;
  /** The subprotocol that it offered. */
  protocol?: string;
}

export interface Subscription {
  kind: "socket" | "stream";
  tokenHash: string | null;
  /** The version that the client already has. */
  after?: number;
  wire?: WireGuest;
}

export function subscriptionRequest(subscription: Subscription): Request {
  const headers = new Headers({ Subscription: encodeURIComponent(JSON.stringify(subscription)) });
  if (subscription.kind === "socket") headers.set("Upgrade", "websocket");
  return new Request("https://match/", { headers });
}

export function subscriptionOf(request: Request): Subscription {
  return JSON.parse(decodeURIComponent(request.headers.get("Subscription") ?? ""));
}
