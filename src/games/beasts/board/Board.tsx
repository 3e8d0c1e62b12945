import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { toast } from "../../../sdk/board/ui/toasts.tsx";
import { ArenaMap } from "./ArenaMap.tsx";
import { ProgramPanel } from "./ProgramPanel.tsx";
import { Standings } from "./Standings.tsx";
import type { Props } from "./types.ts";
import "./beasts.css";
import "./program-panel.css";

const TABS = ["beast", "arena"] as const;

/** A wide screen shows the beast beside the arena. A small screen has a tab for each. */
export function Board(props: Props): JSX.Element {
  const { transition, seat, canAct, say } = props;
  const { beast } = transition.view;
  const [tab, setTab] = useState<(typeof TABS)[number]>(
    beast?.sight && !transition.view.worlds ? "beast" : "arena",
  );

  useEffect(() => {
    const end = transition.events
      .map(({ type }) => type)
      .find((type) => type === "eaten" || type === "starved");
    if (!end || !canAct) return;
    toast(say(`event.${end}`));
    setTab("arena");
  }, [transition]);

  const seated = beast !== null && seat !== null;
  return (
    <div class={seated ? "beasts seated" : "beasts"} data-tab={seated ? tab : "arena"}>
      {seated && <ProgramPanel {...props} seat={seat} beast={beast} />}
      <ArenaMap {...props} />
      <Standings {...props} />
      {seated && (
        <nav>
          {TABS.map((name) => (
            <button
              key={name}
              type="button"
              aria-pressed={tab === name}
              onClick={() => setTab(name)}
            >
              {say(`tab.${name}`)}
            </button>
          ))}
        </nav>
      )}
    </div>
  );
}
