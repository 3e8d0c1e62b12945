import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Draft } from "../../../../sdk/board/programs/contract.ts";
import { Check } from "../../../../sdk/board/ui/fields.tsx";
import type { Say } from "../types.ts";
import { useChosenJavaScript } from "./javascript.ts";
import { canRunInTab } from "./program-driver.ts";

/** JavaScript that is to run in the tab is chosen here, so that it plays from the first round. */
export function WorkshopActions({ draft, say }: { draft: Draft; say: Say }): JSX.Element | null {
  const [chosen, choose] = useChosenJavaScript();
  const source = canRunInTab(draft) ? draft.source : null;
  useEffect(() => {
    if (chosen !== null && source !== null) choose(source);
  }, [source]);
  // An earlier draft plays on until it is switched off here.
  if (source === null && chosen === null) return null;
  return (
    <Check
      label={say("javascript.enlist")}
      value={chosen !== null}
      onChange={(on) => choose(on ? source : null)}
    />
  );
}
