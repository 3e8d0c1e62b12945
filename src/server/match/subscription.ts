// Sockets and streams cannot travel by RPC, so the Worker asks for them with a request.

export interface Subscription {
  kind: "socket" | "stream";
  tokenHash: string | null;
  /** The version that the client already has. */
  after?: number;
}

export function subscriptionRequest(subscription: Subscription): Request {
  const headers = new Headers({ Subscription: JSON.stringify(subscription) });
  if (subscription.kind === "socket") headers.set("Upgrade", "websocket");
  return new Request("https://match/", { headers });
}

export function subscriptionOf(request: Request): Subscription {
  return JSON.parse(request.headers.get("Subscription") ?? "");
}
