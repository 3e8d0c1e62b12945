// This panel shows a seat's own beast. The player steers it, watches a program steer it, or replays
// its rounds.

import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { usePlatform } from "../../../sdk/board/platform.ts";
import { Output } from "../../../sdk/board/programs/Output.tsx";
import { toast } from "../../../sdk/board/ui/toasts.tsx";
import type { Source } from "../../../sdk/game/programs.ts";
import { HERE, HIDE } from "../rules/figures.ts";
import type { OwnBeast, RoundRecord } from "../rules/types.ts";
import { bush } from "./models/sights.ts";
import { Pad } from "./Pad.tsx";
import { FlatPicture, ModelPicture } from "./pictures.tsx";
import { useChosenJavaScript, useDriving } from "./programs/javascript.ts";
import { outputOf } from "./programs/output.ts";
import { canRunInTab } from "./programs/program-driver.ts";
import { hintFor, useSteering } from "./steering.ts";
import type { Props, Say } from "./types.ts";

type PanelProps = Props & { seat: number; beast: OwnBeast };

function describeTurn({ round, answer, action, fault }: RoundRecord, say: Say): string {
  return say(`turn.${fault ?? action ?? "eaten"}`, { round, answer: answer ?? "" });
}

function RoundHeader(props: {
  round: number;
  rounds: number;
  energy: string | number;
  say: Say;
  children?: ComponentChildren;
}): JSX.Element {
  const { round, rounds, energy, say, children } = props;
  return (
    <header>
      <b class="energy">
        <FlatPicture name="bolt" label={say("board.energy")} /> {energy}
      </b>
      <span>
        {say("board.round", {
          round: Math.min(round, rounds),
          rounds,
        })}
      </span>
      {children}
    </header>
  );
}

/** Shows what the beast saw, answered and printed in the latest round. */
function LastRound({
  transition: { view },
  seat,
  beast,
  last,
  say,
  level: { figures },
}: PanelProps & { last: RoundRecord }): JSX.Element {
  const lines = outputOf(view, say, last.round);
  return (
    <>
      <RoundHeader
        rounds={figures.rounds}
        round={last.round}
        energy={`${last.energy} → ${beast.energy}`}
        say={say}
      />
      <div class="pad-area">
        <Pad {...last} figures={figures} seat={seat} hiding={last.action === "hide"} say={say} />
      </div>
      <div class="program-panel-notes">
        <p>
          {describeTurn(last, say)} {!beast.sight && last.action && say("turn.died")}
        </p>
        {lines.length > 0 && <Output label={say("board.output")} lines={lines} />}
      </div>
    </>
  );
}

function CurrentRound(
  props: PanelProps & {
    sight: string;
    driver: "server" | "javascript" | null;
    children: ComponentChildren;
  },
): JSX.Element {
  const { transition, seat, beast, sight, driver, canAct, options, say, children } = props;
  const { figures } = props.level;
  const { round } = transition.view;
  const { last, coolDown } = beast;
  const steers = canAct && driver === null;
  const [answer, choose] = useSteering(props, steers);
  const moved =
    transition.before.round !== round && (last?.action === "step" || last?.action === "sprint");
  const lines = driver ? outputOf(transition.view, say) : [];
  return (
    <>
      <RoundHeader rounds={figures.rounds} round={round} energy={beast.energy} say={say}>
        {canAct && (
          <i
            key={round}
            class="round-timer"
            style={{ animationDuration: `${options.ticksPerRound}s` }}
          />
        )}
      </RoundHeader>
      <div class="pad-area">
        <Pad
          {...{ seat, sight, round, answer, figures, say }}
          hiding={beast.hiding || answer === HIDE}
          lastMove={moved ? Number(last.answer) : HERE}
          events={transition.events}
          steering={steers ? { coolDown, choose } : undefined}
        />
      </div>
      <div class="program-panel-notes">
        {canAct && <p>{say(driver ? `driver.${driver}` : hintFor(beast))}</p>}
        {lines.length > 0 && <Output label={say("board.output")} lines={lines} />}
      </div>
      {canAct && (
        <footer>
          {steers && (
            <button type="button" aria-pressed={answer === HIDE} onClick={() => choose(HIDE)}>
              <ModelPicture model={bush} /> {say("pad.hide", { cost: figures.hideCost })}
            </button>
          )}
          {children}
        </footer>
      )}
    </>
  );
}

export function ProgramPanel(props: PanelProps): JSX.Element {
  const { transition, beast, canAct, send, say } = props;
  const { ProgramEditor } = usePlatform();
  const [javascript, setJavaScript] = useChosenJavaScript();
  const [editing, setEditing] = useState(false);
  useDriving(props, javascript);
  const onServer = typeof transition.view.author?.program === "string";
  const driver = onServer ? "server" : javascript === null ? null : "javascript";

  const drive = async (program: Source | null, inTab: string | null): Promise<void> => {
    if ((onServer || program) && !(await send({ type: "program", source: null, ...program })))
      return;
    setJavaScript(inTab);
    setEditing(false);
  };
  const { sight, last } = beast;
  const unable = canAct && sight ? null : say("program.unable");
  return (
    <section class="program-panel" aria-label={say("tab.beast")}>
      {last && !(canAct && sight) ? (
        <LastRound {...props} last={last} />
      ) : (
        sight && (
          <CurrentRound {...props} sight={sight} driver={driver}>
            {driver && (
              <button type="button" onClick={() => drive(null, null)}>
                {say("program.stop")}
              </button>
            )}
            <button type="button" onClick={() => setEditing(true)}>
              {say(driver ? "program.edit" : "program.write")}
            </button>
          </CurrentRound>
        )
      )}
      {editing && (
        <ProgramEditor
          game="beasts"
          output={outputOf(transition.view, say)}
          onClose={() => setEditing(false)}
          actions={(draft) => {
            const why = unable ?? draft.error;
            const { source, language } = draft;
            const action = (label: string, kind: string, run: () => unknown): JSX.Element => (
              <button
                type="button"
                class={kind}
                aria-disabled={why !== null}
                onClick={() => (why ? toast(why) : run())}
              >
                {label}
              </button>
            );
            return (
              <>
                {action(say("program.run"), "primary grow", () =>
                  drive({ source, language }, null),
                )}
                {canRunInTab(draft) &&
                  action(say("program.runInTab"), "grow", () => drive(null, source))}
              </>
            );
          }}
        />
      )}
    </section>
  );
}
