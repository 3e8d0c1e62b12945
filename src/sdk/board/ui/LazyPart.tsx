import type { ComponentType, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "../text/catalogue.ts";
import { explain } from "../text/errors.ts";
import { useLoaded } from "./hooks.ts";
import { MatchFigure } from "./MatchFigure.tsx";
import { toast } from "./toasts.tsx";
export type Loader<Props = object> = () => Promise<{ default: ComponentType<Props> }>;

export function Loading(): JSX.Element {
  return (
    <p class="loading" role="status">
      <MatchFigure seat={1} lit />
      {t("site.loading")}
    </p>
  );
}

/** Fetches the code of a dialog or a part of a page. Nothing shows meanwhile, and a failure is a toast. */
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
