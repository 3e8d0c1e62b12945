import { signal } from "@preact/signals";

/** These are the errors of the latest build, or "" if it has none. */
export const buildErrors = signal("");

/** Reloads the page after each good build. */
export function followBuilds(): void {
  let shown: string | undefined;
  new EventSource("/builds").onmessage = ({ data }) => {
    const { build, errors } = JSON.parse(data);
    shown ??= build;
    buildErrors.value = errors;
    if (build !== shown) location.reload();
  };
}
