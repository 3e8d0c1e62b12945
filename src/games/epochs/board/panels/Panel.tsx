// The dock holds the controls for what the player is doing: choosing a start, running a tower, aiming or looking.
import type { JSX } from "preact";
import { Action } from "../../../../sdk/board/panels/Action.tsx";
import { ActionRow } from "../../../../sdk/board/panels/ActionRow.tsx";
import { Dock, DockButton } from "../../../../sdk/board/panels/Dock.tsx";
import { Glyph } from "../../../../sdk/board/panels/Glyph.tsx";
import { Badge } from "../../../../sdk/board/players.tsx";
import { Portrait } from "../../../../sdk/board/sprites/Portrait.tsx";
import { Icon } from "../../../../sdk/board/ui/Icon.tsx";
import { at } from "../../../../sdk/game/json.ts";
import { describeSector, sectorName } from "../describe.ts";
import { startFlag } from "../models/works.ts";
import { type Aim, forecast, SHARES } from "../play/aiming.ts";
import { type Controls, isAutomatic } from "../play/controls.ts";
import { useHint } from "../play/hints.ts";
import type { Site } from "../play/jobs.ts";
import { JobTiles } from "./JobTiles.tsx";
import { Offers } from "./Offers.tsx";

interface Props {
  controls: Controls;
}

function StartChoice({ controls: { view, level, board, say, why, order } }: Props): JSX.Element {
  const seconds = level.figures.steps.choosing - view.step;
  const { seat } = view;
  if (board.watching || seat === null)
    return <p class="dock-tip">{say("board.choosing", { seconds })}</p>;
  return (
    <>
      <p class="dock-tip">{say("board.chooseTitle", { seconds })}</p>
      <ActionRow>
        {level.sectors.map(
          ({ start, neighbours }, sector) =>
            start && (
              <Action
                key={sector}
                label={say("board.chooseAction", { sector: sectorName(level, sector) })}
                picture={<Portrait instance={{ model: startFlag, seat }} size={34} />}
                note={say("board.chooseNote", { count: neighbours.length })}
                why={board.canAct ? why({ type: "choose", sector }) : null}
                pressed={at(view.seats, seat).start === sector}
                onClick={() => order({ type: "choose", sector })}
              />
            ),
        )}
      </ActionRow>
    </>
  );
}

function ShareButton({ controls: { share, say, pick } }: Props): JSX.Element {
  const percent = 100 * share;
  return (
    <button
      type="button"
      class="dock-button epochs-share"
      title={say("army.share", { percent })}
      onClick={() => pick({ share: at(SHARES, (SHARES.indexOf(share) + 1) % SHARES.length) })}
    >
      <span>{say("army.size")}</span> <b>{percent}%</b>
    </button>
  );
}

function NextButton({ controls: { offers, sector, say, nextTower } }: Props): JSX.Element {
  const waiting = [...offers].filter(([id, list]) => id !== sector && list.length > 0);
  return (
    <DockButton
      label={say("board.next")}
      picture={<Icon name="next" />}
      count={waiting.length}
      onClick={nextTower}
    />
  );
}

function Aiming({ controls, aim }: Props & { aim: Aim }): JSX.Element {
  const { view, level, say, aimed, targets, why, tap, pick } = controls;
  const refused = aimed && why(aimed);
  const ownerBadge = (sector: number): JSX.Element | null => {
    const { tower } = at(view.sectors, sector);
    return tower && <Badge seat={tower.owner} />;
  };
  return (
    <>
      <p class="dock-tip" role="status">
        {refused ?? (aimed ? forecast(view, level, aimed, say) : say("aim.pick"))}
      </p>
      <div class="epochs-row">
        <ActionRow>
          {targets.map((to) => (
            <button
              key={to}
              type="button"
              class="dock-button epochs-target"
              aria-pressed={to === aim.to}
              onClick={() => pick({ aim: { ...aim, to } })}
            >
              {ownerBadge(to)}
              {sectorName(level, to)}
            </button>
          ))}
        </ActionRow>
        {aim.type === "deploy" && <ShareButton controls={controls} />}
      </div>
      <div class="dock-row">
        <DockButton
          label={say("aim.cancel")}
          picture={<Icon name="close" />}
          onClick={() => tap(null)}
        />
        {aimed && !refused && (
          <DockButton
            primary
            label={say(aim.type === "launch" ? "aim.launch" : "aim.march", {
              sector: sectorName(level, aimed.to),
            })}
            picture={<Glyph name="sword" />}
            onClick={() => tap(aimed.to)}
          />
        )}
      </div>
    </>
  );
}

function TowerControls({ controls, site }: Props & { site: Site }): JSX.Element {
  const { say, switchAutomatic, startAim } = controls;
  return (
    <>
      <div class="epochs-row">
        <button
          type="button"
          class="dock-button"
          aria-pressed={isAutomatic(site)}
          title={say("duty.on")}
          onClick={switchAutomatic}
        >
          <Glyph name="bulb" />
          <span>{say("duty.all")}</span>
        </button>
        <Offers controls={controls} site={site} />
        <ShareButton controls={controls} />
      </div>
      <div class="dock-row epochs-tower">
        <JobTiles controls={controls} site={site} />
        <NextButton controls={controls} />
        <DockButton
          primary
          label={say("army.send")}
          picture={<Glyph name="sword" />}
          onClick={startAim}
        />
      </div>
    </>
  );
}

function Looking({ controls, sector }: Props & { sector: number }): JSX.Element {
  const { view, board, say, pick, offers, startAim } = controls;
  const hasArmy = !board.watching && at(view.sectors, sector).armies[view.seat ?? -1];
  return (
    <>
      <p class="dock-tip">
        {describeSector(view, sector, board)}
        <button type="button" onClick={() => pick({ showsDetails: true })}>
          {say("board.details")}
        </button>
      </p>
      {!board.watching && (
        <div class="dock-row">
          {offers.size > 0 && <NextButton controls={controls} />}
          {hasArmy && (
            <DockButton
              primary
              label={say("army.move")}
              picture={<Glyph name="sword" />}
              onClick={startAim}
            />
          )}
        </div>
      )}
    </>
  );
}

export function Panel({ controls }: Props): JSX.Element {
  const { view, sector, site, aim, say } = controls;
  const hint = useHint(controls);
  const contents = (): JSX.Element | null => {
    if (view.phase === "choosing") return <StartChoice controls={controls} />;
    if (aim) return <Aiming controls={controls} aim={aim} />;
    if (!site) return sector === null ? null : <Looking controls={controls} sector={sector} />;
    return (
      <>
        {hint && <p class="dock-tip epochs-hint">{say(hint)}</p>}
        <TowerControls controls={controls} site={site} />
      </>
    );
  };
  return <Dock>{contents()}</Dock>;
}
