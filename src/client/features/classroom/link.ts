// A page's line to its class.
import { useEffect, useMemo } from "preact/hooks";
import type { ClassReply } from "../../../engine/api/types.ts";
import { api } from "../../base/api/request.ts";
import { Connection } from "../../base/connection/connection.ts";
import { followPage } from "../../base/connection/page-lifecycle.ts";
import { PACING } from "./pacing.ts";

export class ClassLink {
  readonly code: string;
  readonly token: string;
  readonly connection: Connection<ClassReply>;
  readonly #url: string;

  constructor(code: string, token: string, onReply: (reply: ClassReply) => void = () => {}) {
    this.code = code;
    this.token = token;
    this.#url = `${location.origin}/api/classes/${code}`;
    this.connection = new Connection<ClassReply>(this.#url, token, ({ match }) => onReply(match));
    this.connection.pacing = PACING;
  }

  get<T>(route: string): Promise<T> {
    return api<T>(`${this.#url}/${route}`, { token: this.token });
  }

  post<T>(route: string, body: object = {}): Promise<T> {
    return api<T>(`${this.#url}/${route}`, { token: this.token, body });
  }

  /** A request that changes the class, which then shows at once without a socket too. */
  async change<T = void>(route: string, body: object = {}): Promise<T> {
    const reply = await this.post<T>(route, body);
    if (this.connection.link.peek() !== "live") await this.connection.catchUp();
    return reply;
  }
}

/** Follows the class for as long as the component shows. */
export function useClassLink(code: string, token: string): ClassLink {
  const link = useMemo(() => new ClassLink(code, token), [code, token]);
  useEffect(() => followPage(link.connection), [link]);
  return link;
}
