import type { ComponentChildren, JSX } from "preact";
import { t } from "../text/catalogue.ts";
import { Banner, type CoverArt } from "./Banner.tsx";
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
  /** The cover stands above the content, or beside it on a wide screen, and colours the sky. */
  cover?: CoverArt;
  caption?: string;
  /** By default, the link in the header leads to the home page. */
  back?: { href: string; label: string };
  children: ComponentChildren;
}

/** A page is a column of content under a title and a link back. */
export function Page({ title, class: kind, cover, caption, back, children }: Props): JSX.Element {
  useTitle(title);
  return (
    <main class={`page stack ${kind ?? ""}`} style={{ "--sky": cover?.sky }}>
      <header>
        <BackLink href="/" label={t("site.home")} {...back} />
        <h1>{title}</h1>
      </header>
      {cover ? (
        <div class="stack split">
          <Banner cover={cover}>{caption && <p>{caption}</p>}</Banner>
          <div class="stack">{children}</div>
        </div>
      ) : (
        children
      )}
    </main>
  );
}
