import type { ComponentChildren, ComponentProps, JSX } from "preact";
import { MatchFigure } from "../../../sdk/board/ui/MatchFigure.tsx";

type Props = ComponentProps<typeof MatchFigure> & { children: ComponentChildren };

/** A greeting is a card with a match standing on top of it. */
export function Greeting({ children, ...figure }: Props): JSX.Element {
  return (
    <section class="card stack greeting">
      <MatchFigure {...figure} />
      {children}
    </section>
  );
}
