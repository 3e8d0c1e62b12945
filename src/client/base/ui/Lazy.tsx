import type { JSX } from "preact";
import { explain } from "../../../sdk/board/text/errors.ts";
import { useLoaded } from "../../../sdk/board/ui/hooks.ts";
import { type Loader, Loading } from "../../../sdk/board/ui/LazyPart.tsx";
import { ErrorPage } from "./ErrorPage.tsx";

/**
 * Renders a component whose code is fetched when it is first shown. Give it a `key` where `load` can
 * change.
 */
export function Lazy<Props extends object>({
  load,
  ...props
}: { load: Loader<Props> } & NoInfer<Props>): JSX.Element {
  const { value, error } = useLoaded(load, []);
  if (error) return <ErrorPage message={explain(error)} retry />;
  return value ? <value.default {...(props as Props)} /> : <Loading />;
}

/** Fetches a component and some of its props at the same time, and binds those props to it. */
export function withProps<Props extends object, Bound extends object>(
  load: Loader<Props & Bound>,
  loadProps: () => Promise<Bound>,
): Loader<Props> {
  return async () => {
    const [{ default: Component }, bound] = await Promise.all([load(), loadProps()]);
    return { default: (props) => <Component {...props} {...bound} /> };
  };
}
