// These types say what a call to a route takes and returns. They derive from the server's table of routes,
// so a change there is a compile error here. Only types are imported, which keeps the schemas out of the
// download.
import type {
  ParameterOf,
  Reply,
  RequestBody,
  RequestQuery,
  RouteName,
} from "../../../engine/api/index.ts";

/** This is an object with one field. The field is optional if its value may be missing or empty. */
type Field<Name extends string, Value> =
  Record<string, never> extends (Value extends undefined ? object : Value)
    ? Partial<Record<Name, Value>>
    : Record<Name, Value>;

/** These are the values in a route's URL. `Bound` names the path parameters that the caller need not give. */
type UrlOptions<R extends RouteName, Bound = never> = Field<
  "params",
  Record<Exclude<ParameterOf<R>, Bound>, string | number>
> & { query?: RequestQuery<R> };

interface Transport {
  token?: string;
  headers?: Record<string, string>;
  /** A page calls its own origin. Only code that runs outside a browser needs this. */
  origin?: string;
  /** A match that is created with this runs in the browser. */
  offline?: boolean;
}

type CallOptions<R extends RouteName, Bound> = UrlOptions<R, Bound> &
  Field<"body", RequestBody<R>> &
  Transport;

/** The last argument may be left out if none of its fields is required. */
type LastArgument<Options> =
  Record<string, never> extends Options ? [options?: Options] : [options: Options];

/**
 * An `Api` calls routes. For example, a match's session has an `Api<"id">`, because it fills in `{id}`
 * itself.
 */
export type Api<Bound extends string = never> = <R extends RouteName>(
  route: R,
  ...options: LastArgument<CallOptions<R, Bound>>
) => Promise<Reply<R>>;

/** These options fit any route. Only the functions that implement `Api` use this type. */
export interface AnyOptions extends Transport {
  params?: Record<string, string | number>;
  query?: unknown;
  body?: unknown;
}

export function fillUrl(
  route: RouteName,
  { origin = "", params = {}, query }: AnyOptions = {},
): string {
  const path = route
    .replace(/^\w+ /, "")
    .replace(/\{(\w+)\}/g, (_, name) => encodeURIComponent(params[name] ?? ""));
  const search = new URLSearchParams(
    Object.entries(query ?? {}).filter(([, value]) => value !== undefined),
  ).toString();
  return origin + path + (search && `?${search}`);
}

/** Returns the URL of a route that is opened as a socket or a stream. */
export const urlOf: <R extends RouteName>(
  route: R,
  options: UrlOptions<R> & { origin: string },
) => string = fillUrl;
