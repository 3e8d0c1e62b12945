import type { ComponentType, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { explain, t } from "../../../sdk/board/text/catalogue.ts";
import { useLoaded } from "../../../sdk/board/ui/hooks.ts";
import { toast } from "../../../sdk/board/ui/toasts.tsx";
import { Trouble } from "./ErrorPage.tsx";

export type Loader<Props = object> = () => Promise<{ default: ComponentType<Props> }>;

export function Loading(): JSX.Element {
  return (
    <p class="loading" role="status">
      {t("site.loading")}
    </p>
  );
}

/** Like `Lazy`, for a dialog or a part of a page: nothing shows meanwhile, and a failure is only a toast. */
export function LazyPart<Props extends object>({
  load,
  ...props
}: { load: Loader<Props> } & NoInfer<Props>): JSX.Element | null {
  const { value, error } = useLoaded(load, []);
  useEffect(() => {
    if (!error) return;
    toast(explain(error));
    // A dialog that did not open must not count as open, or its button would do nothing any more.
    (props as { onClose?(): void }).onClose?.();
  }, [error]);
  return value ? <value.default {...(props as Props)} /> : null;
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
