// Connects a page to its class, and calls the class's routes with the page's token.

import { useEffect, useMemo } from "preact/hooks";
import type { Reply, RouteName } from "../../../engine/api/index.ts";
import type { ClassReply } from "../../../engine/api/types.ts";
import { request } from "../../base/api/request.ts";
import type { AnyOptions, Api } from "../../base/api/routes.ts";
import { ClassConnection } from "../../base/connection/class-connection.ts";
import { connectPage } from "../../base/connection/page-lifecycle.ts";
import { CLASS_POLLING } from "./polling.ts";

export class ClassClient {
  readonly code: string;
  readonly token: string;
  readonly connection: ClassConnection;

  constructor(code: string, token: string, onReply: (reply: ClassReply) => void = () => {}) {
    this.code = code;
    this.token = token;
    this.connection = new ClassConnection({ origin: location.origin, id: code, token }, onReply);
    this.connection.polling = CLASS_POLLING;
  }

  /** Calls a route of this class with this page's token. */
  readonly call: Api<"code"> = (route, ...[options]) => this.#request(route, options);

  /** Calls a route that changes the class. Without a socket it then fetches the change, so that it shows at once. */
  readonly change: Api<"code"> = async (route, ...[options]) => {
    const reply = await this.#request(route, options);
    if (this.connection.status.peek() !== "live") await this.connection.catchUp();
    return reply;
  };

  #request<R extends RouteName>(route: R, options: AnyOptions = {}): Promise<Reply<R>> {
    return request(route, {
      ...options,
      token: this.token,
      params: { ...options.params, code: this.code },
    });
  }
}

/** Keeps a client connected for as long as the component is mounted. */
export function useClassClient(code: string, token: string): ClassClient {
  const client = useMemo(() => new ClassClient(code, token), [code, token]);
  useEffect(() => connectPage(client.connection), [client]);
  return client;
}
