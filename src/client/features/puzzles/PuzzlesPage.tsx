// Shows the map of all puzzles, or one of them. Each loads on demand, so that the shell needs only this entry.
import type { JSX } from "preact";
import { Lazy } from "../../base/ui/Lazy.tsx";

export default function PuzzlesPage({ id }: { id: string }): JSX.Element {
  return id ? (
    <Lazy key={id} load={() => import("./PuzzlePage.tsx")} id={id} />
  ) : (
    <Lazy load={() => import("./map/MapPage.tsx")} />
  );
}
