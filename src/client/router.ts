import { signal } from "@preact/signals";

export const path = signal(location.pathname);

export function navigate(to: string, how: "pushState" | "replaceState" = "pushState"): void {
  history[how](null, "", to);
  path.value = location.pathname;
  scrollTo(0, 0);
}

/** Plain links within the site change the page without loading it again. */
export function followLinks(): void {
  addEventListener("popstate", () => {
    path.value = location.pathname;
  });
  addEventListener("click", (event) => {
    const link = event.target instanceof Element ? event.target.closest("a") : null;
    const modified = event.ctrlKey || event.metaKey || event.shiftKey;
    if (!link || modified || link.target || link.download || link.origin !== location.origin)
      return;
    event.preventDefault();
    navigate(link.pathname + link.search + link.hash);
  });
}

/** Takes a secret out of the address, so that it is not bookmarked or passed on with the link. */
export function takeFragment(): URLSearchParams {
  const fragment = new URLSearchParams(location.hash.slice(1));
  if (location.hash) history.replaceState(null, "", location.pathname + location.search);
  return fragment;
}
