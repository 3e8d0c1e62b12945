// The row of cards: what the village can make now, or the orders for the selected units.
import type { ComponentChildren, JSX } from "preact";
import { ActionRow } from "../../../../sdk/board/panels/ActionRow.tsx";
import { Glyph, LayerPicture } from "../../../../sdk/board/panels/Glyph.tsx";
import { Badge } from "../../../../sdk/board/players.tsx";
import { Portrait } from "../../../../sdk/board/sprites/Portrait.tsx";
import { at } from "../../../../sdk/game/json.ts";
import { walks } from "../../rules/economy/tree.ts";
import { hires, hostile, kindOf } from "../../rules/units.ts";
import type { Toggle } from "../controls.ts";
import { PEOPLE } from "../models/people.ts";
import { homeOf, idleWorkers, soldiers } from "../orders.ts";
import { GLYPHS } from "./glyphs.ts";
import { OfferCard } from "./OfferCard.tsx";
import { KindPicture } from "./Picture.tsx";
import type { PartProps } from "./parts.ts";

interface OrderProps {
  label: string;
  note: ComponentChildren;
  picture: ComponentChildren;
  pressed?: boolean;
  onClick(): void;
}

function OrderCard({ label, note, picture, pressed, onClick }: OrderProps): JSX.Element {
  return (
    <button type="button" class="village-card" aria-pressed={pressed} onClick={onClick}>
      {picture}
      <span>
        <b>{label}</b> <small>{note}</small>
      </span>
    </button>
  );
}

/** These send the selected soldiers to another village or home, without a look at the map. */
function Marches({ board: { level, players, say }, view, me, controls }: PartProps): JSX.Element {
  const units = soldiers(level, view).filter((id) => controls.selected.includes(id));
  const sendTo = (seat: number) => (): void => {
    const cell = homeOf(level, view, seat);
    if (controls.order({ type: "attack", units, at: cell }))
      controls.select({ selected: controls.selected, follows: true });
  };
  const root = level.economy.kinds.findIndex((kind) => kind.root);
  return (
    <>
      {players.map(
        ({ label }, seat) =>
          seat !== me.seat &&
          view.fell[seat] === null && (
            <OrderCard
              key={seat}
              label={say(hostile(level, me.seat, seat) ? "order.attack" : "board.help")}
              note={
                <>
                  <Badge seat={seat} /> <bdi>{label}</bdi>
                </>
              }
              picture={
                hostile(level, me.seat, seat) ? (
                  <Glyph name="sword" />
                ) : (
                  <LayerPicture layers={GLYPHS.rally} box={36} />
                )
              }
              onClick={sendTo(seat)}
            />
          ),
      )}
      <OrderCard
        label={say("board.defend")}
        note={say("board.defend.note")}
        picture={
          <KindPicture
            economy={level.economy}
            kind={root}
            seat={me.seat}
            age={view.ages[me.seat]}
            size={38}
          />
        }
        onClick={sendTo(me.seat)}
      />
    </>
  );
}

export function Cards(props: PartProps): JSX.Element {
  const { board, view, controls } = props;
  const { level, say } = board;
  const { selected: units, offers } = controls;
  const kinds = units.map((id) => kindOf(level, at(view.units, id)));
  const idle = idleWorkers(level, view).length;
  const hasSoldiers = kinds.some(({ behaviour }) => behaviour === "soldier");
  const shown = offers.filter(({ maker, needs }) =>
    units.length > 0 ? maker !== undefined && units.includes(maker) : needs.length === 0,
  );
  const toggleCard = (name: Toggle): JSX.Element => (
    <OrderCard
      label={say(`board.${name}`)}
      note={say(`board.${name}.note`)}
      picture={<LayerPicture layers={GLYPHS[name]} box={36} />}
      pressed={controls.toggle === name}
      onClick={() => controls.switchTo(name)}
    />
  );
  return (
    <ActionRow key={units.length > 0 && kinds[0]?.name}>
      {hasSoldiers && level.mode !== "prosperity" && <Marches {...props} />}
      {shown.map((offer) => (
        <OfferCard
          key={offer.kind}
          {...props}
          offer={offer}
          onClick={() => controls.make(offer.kind)}
        />
      ))}
      {units.length === 0 && idle > 0 && soldiers(level, view).length > 0 && (
        <OrderCard
          label={say("board.idle")}
          note={idle}
          picture={<Portrait instance={{ model: PEOPLE.worker, seat: props.me.seat }} size={38} />}
          onClick={controls.pickIdle}
        />
      )}
      {kinds.some(({ stops }) => stops) && (
        <OrderCard
          label={say("board.stop")}
          note={say("board.stop.note")}
          picture={<LayerPicture layers={GLYPHS.stop} box={36} />}
          onClick={() => controls.order({ type: "stop", units })}
        />
      )}
      {hasSoldiers && toggleCard("march")}
      {units.some((id) => hires(level, at(view.units, id))) && toggleCard("rally")}
      {kinds.some(walks) && toggleCard("queue")}
      {(units.length === 0 || kinds.some(walks)) && toggleCard("box")}
    </ActionRow>
  );
}
