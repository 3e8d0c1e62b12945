// Calls to Durable Objects.
import { LRUCache } from "lru-cache";
import { countObjectRequest } from "./counting.ts";
import { platformProblem } from "./errors.ts";
import { type Placement, stubOf } from "./placement.ts";

/** Only an idempotent call is retried, because a failed call may still have reached its object. */
export type Retry = "idempotent" | "once";

/** Calls the object with that name. After a deploy or a network fault it tries once more, on a new stub. */
export async function callObject<O extends Rpc.DurableObjectBranded, T>(
  env: Placement,
  namespace: DurableObjectNamespace<O>,
  name: string,
  retry: Retry,
  call: (stub: DurableObjectStub<O>) => Promise<T>,
): Promise<T> {
  countObjectRequest();
  try {
    return await call(stubOf(env, namespace, name));
  } catch (error) {
    const { retryable, overloaded } = error as { retryable?: boolean; overloaded?: boolean };
    if (retry === "once" || !retryable || overloaded) throw platformProblem(error);
    return callObject(env, namespace, name, "once", call);
  }
}

const idsWithFiles = new LRUCache<string, true>({ max: 10_000 });

/** Under `matchstick serve`, calling an object makes a file for it, so a name from a request is looked up first. */
export async function mayExist<O extends Rpc.DurableObjectBranded>(
  { LOCAL_FILES }: Placement,
  namespace: DurableObjectNamespace<O>,
  name: string,
): Promise<boolean> {
  if (!LOCAL_FILES) return true;
  const id = String(namespace.idFromName(name));
  if (idsWithFiles.get(id)) return true;
  const { ok } = await LOCAL_FILES.fetch(`http://files/${id}`);
  if (ok) idsWithFiles.set(id, true);
  return ok;
}
