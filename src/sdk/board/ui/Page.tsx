import type { ComponentChildren, JSX } from "preact";
import { t } from "../text/catalogue.ts";
import { useTitle } from "./hooks.ts";
import { Icon } from "./Icon.tsx";

export function BackLink({ href, label }: { href: string; label: string }): JSX.Element {
  return (
    <a class="icon" href={href} aria-label={label}>
      <Icon name="back" />
    </a>
  );
}

interface Props {
  title: string;
  /** The class `wide` makes the page fill a laptop's screen. */
  class?: string;
  children: ComponentChildren;
}

/** A page is a column of content under a title and a link to the home page. */
export function Page({ title, class: kind, children }: Props): JSX.Element {
  useTitle(title);
  return (
    <main class={`page stack ${kind ?? ""}`}>
      <header>
        <BackLink href="/" label={t("site.home")} />
        <h1>{title}</h1>
      </header>
      {children}
    </main>
  );
}
