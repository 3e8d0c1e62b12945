import type { JSX } from "preact";
import type { BoardModule, BoardProps } from "../../../sdk/board/contract.ts";
import { Glyph } from "../../../sdk/board/panels/Glyph.tsx";
import { Badge } from "../../../sdk/board/players.tsx";
import { toast } from "../../../sdk/board/ui/toasts.tsx";
import type { Trick, Tricks } from "../rules/types.ts";
import "./tricks.css";

type Props = BoardProps<Tricks>;

function narrate({ winner, stars }: Trick, { players, say }: Props): string {
  return say("board.won", { name: players[winner]?.label ?? "", stars });
}

function Board(props: Props): JSX.Element {
  const { transition, players, canAct, pending, send, say } = props;
  const { hand, prize, led, last, stars } = transition.view;
  const sent = pending.map(({ card }) => card);
  const open = led === null ? sent : [led, ...sent];
  const table = open.length > 0 ? open : (last?.cards ?? []);
  const hint = led === null ? say("board.lead") : say("board.answer", { card: led });
  const ready = canAct && sent.length === 0;
  return (
    <div class="tricks">
      <div class="row">
        {players.map(({ label }, seat) => (
          <span key={seat} class="chip">
            <Badge seat={seat} /> <bdi>{label}</bdi> <Glyph name="star" /> <b>{stars[seat]}</b>
          </span>
        ))}
      </div>
      {prize !== null && (
        <div class="prize" role="img" aria-label={say("board.prize", { stars: prize })}>
          {Array.from({ length: prize }, (_, index) => (
            <Glyph key={index} name="star" />
          ))}
        </div>
      )}
      <div class="cards">
        {table.map((card) => (
          <span key={card}>{card}</span>
        ))}
      </div>
      <p>
        {last && narrate(last, props)} {ready && hint}
      </p>
      <div class="cards">
        {hand
          .filter((card) => !sent.includes(card))
          .map((card) => (
            <button
              key={card}
              type="button"
              aria-label={say("board.play", { card })}
              aria-disabled={!ready}
              onClick={() => (ready ? send({ type: "play", card }) : toast(say("board.wait")))}
            >
              {card}
            </button>
          ))}
      </div>
    </div>
  );
}

export default {
  Board,
  narrate,
  duration: (events) => events.length * 900,
} satisfies BoardModule<Tricks>;
