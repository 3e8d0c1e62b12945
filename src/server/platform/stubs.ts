import type { Env } from "../env.ts";
import { platformProblem } from "./answers.ts";

/** Whether making a call twice does no more than making it once. */
export type Repeatable = "repeatable" | "once";

/** Calls the object of that name. A deploy or a network fault gets one more try, on a new stub. */
export async function callObject<O extends Rpc.DurableObjectBranded, T>(
  env: Env,
  namespace: DurableObjectNamespace<O>,
  name: string,
  repeatable: Repeatable,
  call: (stub: DurableObjectStub<O>) => Promise<T>,
): Promise<T> {
  const space =
    env.JURISDICTION?.trim().toLowerCase() === "eu" ? namespace.jurisdiction("eu") : namespace;
  try {
    return await call(space.get(space.idFromName(name)));
  } catch (error) {
    const { retryable, overloaded } = error as { retryable?: boolean; overloaded?: boolean };
    if (repeatable === "once" || !retryable || overloaded) throw platformProblem(error);
    return callObject(env, namespace, name, "once", call);
  }
}

const FOUND_KEPT = 10_000;
const withFiles = new Set<string>();

/** On a laptop, calling an object makes a file for it, so a name from a request is looked up first. */
export async function mayExist<O extends Rpc.DurableObjectBranded>(
  { LOCAL_FILES }: Env,
  namespace: DurableObjectNamespace<O>,
  name: string,
): Promise<boolean> {
  if (!LOCAL_FILES) return true;
  const id = String(namespace.idFromName(name));
  if (withFiles.has(id)) return true;
  if (!(await LOCAL_FILES.fetch(`http://files/${id}`)).ok) return false;
  if (withFiles.size >= FOUND_KEPT) withFiles.clear();
  withFiles.add(id);
  return true;
}
