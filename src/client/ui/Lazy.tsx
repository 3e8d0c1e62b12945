import type { ComponentType, JSX } from "preact";
import { Trouble } from "../pages/Trouble.tsx";
import { explain, t } from "../text/index.ts";
import { useLoaded } from "./hooks.ts";

export type Loader<Props = object> = () => Promise<{ default: ComponentType<Props> }>;

export function Loading(): JSX.Element {
  return (
    <p class="loading" role="status">
      {t("site.loading")}
    </p>
  );
}

/** A component whose code is fetched when it is first shown. Give it a `key` where `load` can change. */
export function Lazy<Props extends object>({
  load,
  ...props
}: { load: Loader<Props> } & NoInfer<Props>): JSX.Element {
  const { value, error } = useLoaded(load, []);
  if (error) return <Trouble message={explain(error)} retry />;
  return value ? <value.default {...(props as Props)} /> : <Loading />;
}
