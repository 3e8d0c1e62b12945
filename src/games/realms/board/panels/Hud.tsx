// Shows the stars and the round, which open the scores.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Glyph } from "../../../../sdk/board/panels/Glyph.tsx";
import { Portrait } from "../../../../sdk/board/sprites/Portrait.tsx";
import { Dialog } from "../../../../sdk/board/ui/Dialog.tsx";
import { unitInstance } from "../art.ts";
import { describeContact } from "../explain/events.ts";
import { peopleRule } from "../explain/facts.ts";
import { ScoreChart } from "../Summary.tsx";
import type { Props } from "../types.ts";
import { Standings } from "./Standings.tsx";

export function Hud({ board }: { board: Props }): JSX.Element {
  const { transition, say } = board;
  const { me, round, rounds, figures, peoples, turns } = transition.view;
  const [open, setOpen] = useState(false);
  return (
    <>
      <button
        type="button"
        class="floating-card corner-card realms-hud"
        title={say("board.scores")}
        onClick={() => setOpen(true)}
      >
        {me && (
          <span
            class="realms-stars"
            role="img"
            aria-label={say("board.stars", { stars: me.stars, income: me.income })}
          >
            <Glyph name="star" />
            {me.stars} <small>+{me.income}</small>
          </span>
        )}
        <small>{say("board.round", { round, rounds })}</small>
      </button>
      {open && (
        <Dialog title={say("board.scores")} onClose={() => setOpen(false)}>
          <Standings board={board} />
          <p class="quiet">{say("summary.formula", figures.score)}</p>
          {me && turns === "together" && (
            <p>{describeContact(transition.view, board) ?? say("contact.none")}</p>
          )}
          {peoples.map((people, seat) => (
            <div key={seat} class="item-header">
              <Portrait
                instance={unitInstance(transition.view, { kind: "infantry", owner: seat })}
              />
              <p>
                <b>
                  {say(`faction.${people}`)} · <bdi>{board.players[seat]?.label}</bdi>
                </b>
                <small>{peopleRule(figures, people, say)}</small>
              </p>
            </div>
          ))}
          <ScoreChart {...board} />
        </Dialog>
      )}
    </>
  );
}
