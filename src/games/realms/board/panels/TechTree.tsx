// Shows the technologies as branches that grow from left to right. A tap on one says what it allows.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Glyph } from "../../../../sdk/board/panels/Glyph.tsx";
import { Portrait } from "../../../../sdk/board/sprites/Portrait.tsx";
import { explainRefusal } from "../../../../sdk/board/text/errors.ts";
import { at } from "../../../../sdk/game/json.ts";
import { refusal } from "../../rules/commands/refusals.ts";
import { learnableTechs, researchPrice } from "../../rules/economy/research.ts";
import { TECH_NAMES } from "../../rules/kinds.ts";
import { listedIn, techFigures } from "../../rules/tables/lookup.ts";
import type { Command, Tech, View } from "../../rules/types.ts";
import { unlocksOf } from "../explain/unlocks.ts";
import type { Props } from "../types.ts";
import { Price } from "./Price.tsx";
import "./tech-tree.css";

interface TreeProps {
  board: Props;
  act(command: Command): void;
}

interface BranchProps {
  board: Props;
  after: Tech | undefined;
  chosen: Tech | null;
  choose(tech: Tech): void;
}

function techsAfter(view: View, after: Tech | undefined): Tech[] {
  return listedIn(view.figures.techs, TECH_NAMES).filter(
    (tech) => techFigures(view, tech).after === after,
  );
}

function Branches(props: BranchProps): JSX.Element | null {
  const { board, after, chosen, choose } = props;
  const {
    transition: { view },
    say,
  } = board;
  const { seat = 0, techs = [], stars = 0 } = view.me ?? {};
  const learnable = learnableTechs(view, techs);
  const nodes = techsAfter(view, after).map((tech) => {
    const price = researchPrice(view, seat, tech);
    const isKnown = techs.includes(tech);
    const state = isKnown
      ? "known"
      : !learnable.includes(tech)
        ? "locked"
        : price <= stars
          ? "affordable"
          : "open";
    return (
      <li key={tech}>
        <button
          type="button"
          class={`tech ${state}`}
          aria-pressed={tech === chosen}
          onClick={() => choose(tech)}
        >
          <Portrait instance={at(unlocksOf(view, tech, say), 0).instance} size={28} />
          <b>{say(`tech.${tech}`)}</b>
          <small>{isKnown ? `✓ ${say("board.known")}` : <Price stars={price} say={say} />}</small>
        </button>
        <Branches {...props} after={tech} />
      </li>
    );
  });
  return nodes.length > 0 ? <ul>{nodes}</ul> : null;
}

function Details({ board, act, tech }: TreeProps & { tech: Tech }): JSX.Element {
  const {
    transition: { view },
    say,
    canAct,
  } = board;
  const command: Command = { type: "research", tech };
  const refused = canAct ? refusal(view, command) : { refused: "not_your_turn" };
  return (
    <>
      {unlocksOf(view, tech, say).map(({ title, price, about, instance }) => (
        <div key={title} class="item-header">
          <Portrait instance={instance} size={36} />
          <p>
            <b>{title}</b> {price !== undefined && <Price stars={price} say={say} />}
            <small>{about}</small>
          </p>
        </div>
      ))}
      <button
        type="button"
        class={refused ? undefined : "primary"}
        aria-disabled={Boolean(refused)}
        onClick={() => refused || act(command)}
      >
        {refused ? (
          explainRefusal(refused, say)
        ) : (
          <>
            {say("action.learn", { tech: say(`tech.${tech}`) })}{" "}
            <Price stars={researchPrice(view, view.me?.seat ?? 0, tech)} say={say} />
          </>
        )}
      </button>
    </>
  );
}

export default function TechTree({ board, act }: TreeProps): JSX.Element {
  const [chosen, choose] = useState<Tech | null>(null);
  return (
    <>
      <div class="tech-tree">
        <Branches board={board} after={undefined} chosen={chosen} choose={choose} />
      </div>
      <div class="tech-details" aria-live="polite">
        {chosen ? (
          <Details board={board} act={act} tech={chosen} />
        ) : (
          <p class="quiet">
            <Glyph name="flask" /> {board.say("board.treeHint")}
          </p>
        )}
      </div>
    </>
  );
}
