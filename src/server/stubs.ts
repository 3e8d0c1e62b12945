import { platformProblem } from "./answers.ts";
import type { Env } from "./env.ts";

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
