import type { ComponentChildren, JSX } from "preact";
import { t } from "../text/catalogue.ts";
import { useTitle } from "./hooks.ts";
import { Icon } from "./Icon.tsx";

export function HomeLink({ back }: { back?: string }): JSX.Element {
  return (
    <a class="icon" href={back ?? "/"} aria-label={t(back ? "site.toClass" : "site.home")}>
      <Icon name="back" />
    </a>
  );
}

interface Props {
  title: string;
  /** `wide` fills a laptop's screen. */
  class?: string;
  children: ComponentChildren;
}

/** A column of content under a title and the way home. */
export function Page({ title, class: kind, children }: Props): JSX.Element {
  useTitle(title);
  return (
    <main class={`page stack ${kind ?? ""}`}>
      <header>
        <HomeLink />
        <h1>{title}</h1>
      </header>
      {children}
    </main>
  );
}
