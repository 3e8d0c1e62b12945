/** The settings that decide where objects live. */
export interface Placement {
  JURISDICTION?: string;
  LOCAL_FILES?: Fetcher;
}

export function stubOf<O extends Rpc.DurableObjectBranded>(
  env: Placement,
  namespace: DurableObjectNamespace<O>,
  name: string,
): DurableObjectStub<O> {
  const space =
    env.JURISDICTION?.trim().toLowerCase() === "eu" ? namespace.jurisdiction("eu") : namespace;
  return space.get(space.idFromName(name));
}
