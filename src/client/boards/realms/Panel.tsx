// The sheet: what is selected, what can be done with it, and the turn's own buttons.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { at } from "../../../engine/json.ts";
import { CASTLES, TECH_NAMES, UNITS } from "../../../games/realms/figures.ts";
import { priceOf, refusal } from "../../../games/realms/refusals.ts";
import type { Command, View } from "../../../games/realms/types.ts";
import { colourOf } from "../../players.tsx";
import type { Say } from "../../text/index.ts";
import { Dialog } from "../../ui/Dialog.tsx";
import { toast } from "../../ui/toasts.tsx";
import { Action, Picture } from "../kit/Action.tsx";
import { ART, BUILDING_ART, CASTLE_ART, isIcon, RESOURCE_ART, TECH_ART, UNIT_ART } from "./art.ts";
import { commandsFor, describeStrike, type Selection } from "./choices.ts";
import { nextStep, type Props, subjectsAt } from "./describe.ts";

function Art({
  svg,
  owner,
}: {
  svg: string | undefined;
  owner: number | null | undefined;
}): JSX.Element | null {
  return svg ? (
    <Picture svg={svg} backing={isIcon(svg) ? colourOf(owner ?? 0) : undefined} />
  ) : null;
}

function looksOf(
  view: View,
  command: Command,
  say: Say,
): { label: string; art?: string; note?: string } {
  switch (command.type) {
    case "recruit": {
      const { hp, attack, defence } = UNITS[command.kind];
      const note = say("board.recruitFigures", { hp, attack, defence });
      return { label: say(`unit.${command.kind}`), art: UNIT_ART[command.kind], note };
    }
    case "upgrade": {
      const level = at(view.castles, command.at).level + 1;
      const { name, income } = at(CASTLES, level);
      return {
        label: say("action.upgrade", { castle: say(`castle.${name}`) }),
        art: CASTLE_ART[level],
        note: say("board.income", { income }),
      };
    }
    case "build":
      return {
        label: say(`building.${command.kind}`),
        art: BUILDING_ART[command.kind],
        note: say(`board.${command.kind}About`),
      };
    case "research":
      return {
        label: say(`tech.${command.tech}`),
        art: TECH_ART[command.tech],
        note: say(`tech.${command.tech}.about`),
      };
    case "collect":
      return { label: say("action.collect"), art: RESOURCE_ART[at(view.resources, command.at)] };
    case "attack":
    case "besiege":
      return {
        label: say(`action.${command.type}`),
        art: ART.swords,
        note: describeStrike(view, command, say),
      };
    default:
      return {
        label: say(`action.${command.type}`),
        art: command.type === "capture" ? ART.crown : CASTLE_ART[1],
      };
  }
}

interface PanelProps {
  board: Props;
  selection: Selection | null;
  act(command: Command): void;
  /** Null when no soldier can act. */
  onNext: (() => void) | null;
}

export function Panel({ board, selection, act, onNext }: PanelProps): JSX.Element {
  const { scene, say, seat, canAct } = board;
  const { view } = scene;
  const [researching, setResearching] = useState(false);
  const waiting = canAct ? null : say("refusal.not_your_turn");

  const tile = (command: Command): JSX.Element => {
    const { label, art, note } = looksOf(view, command, say);
    const refused = refusal(view, command);
    return (
      <Action
        key={label}
        label={label}
        note={note}
        picture={<Art svg={art} owner={seat} />}
        price={
          <>
            {priceOf(view, command)}
            <Picture svg={ART.star} label={say("board.starsUnit")} />
          </>
        }
        why={refused ? say(`refusal.${refused.refused}`, refused.params) : waiting}
        primary={"to" in command}
        onClick={() => {
          setResearching(false);
          act(command);
        }}
      />
    );
  };

  const commands = selection ? commandsFor(view, selection) : [];
  const subjects = selection ? subjectsAt(view, selection.target ?? selection.cell, board) : [];
  return (
    <section class="sheet">
      <div class="sheet-body">
        {!selection && <p class="realms-step">{say(nextStep(view, canAct))}</p>}
        {subjects.slice(0, 1).map(({ title, about, art, owner }) => (
          <Subject key={title} title={title} about={about} art={art} owner={owner} />
        ))}
        {commands.length > 0 && <div class="actions">{commands.map(tile)}</div>}
        {subjects.slice(1).map((subject) => (
          <Subject key={subject.title} {...subject} />
        ))}
      </div>
      {view.me && view.turn !== null && (
        <div class="sheet-foot">
          <button type="button" onClick={() => setResearching(true)}>
            {say("action.research")}
          </button>
          <button
            type="button"
            aria-disabled={!onNext}
            onClick={onNext ?? (() => toast(waiting ?? say("hint.endTurn")))}
          >
            {say("action.next")}
          </button>
          <button
            type="button"
            class={canAct ? "primary" : undefined}
            aria-disabled={!canAct}
            onClick={() => (waiting ? toast(waiting) : act({ type: "endTurn" }))}
          >
            {say("action.endTurn")}
          </button>
        </div>
      )}
      {researching && (
        <Dialog title={say("action.research")} onClose={() => setResearching(false)}>
          <p>{say("board.stars", { stars: view.me?.stars ?? 0, income: view.me?.income ?? 0 })}</p>
          <div class="actions grid">
            {TECH_NAMES.map((tech) => tile({ type: "research", tech }))}
          </div>
        </Dialog>
      )}
    </section>
  );
}

function Subject({ title, about, art, owner }: ReturnType<typeof subjectsAt>[number]): JSX.Element {
  return (
    <div class="subject">
      <Art svg={art} owner={owner} />
      <p>
        <b>{title}</b>
        <small>{about}</small>
      </p>
    </div>
  );
}
