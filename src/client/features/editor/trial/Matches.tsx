// Plays one match or a series, says how the program did, and shows any of the matches.
import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { freeSeat } from "../../../../engine/match/state.ts";
import type { Player } from "../../../../sdk/board/players.tsx";
import type { OutputLine } from "../../../../sdk/board/programs/contract.ts";
import { t, unchecked } from "../../../../sdk/board/text/catalogue.ts";
import { useLoaded } from "../../../../sdk/board/ui/hooks.ts";
import { Loading } from "../../../../sdk/board/ui/LazyPart.tsx";
import type { Language } from "../../../../sdk/game/programs.ts";
import { listingOf } from "../../../base/games/listings.ts";
import { playersOf } from "../../../base/games/seats.ts";
import { Scrubber } from "../../replay/Scrubber.tsx";
import type { EditorGame } from "../game.ts";
import { outputLineOf } from "../program-text.ts";
import type { OutputEntry } from "../worker/protocol.ts";
import { RunPanel } from "./RunPanel.tsx";
import { type Recording, useRecordings } from "./recordings.ts";

/** The editor is given this many of a match's last lines of output. */
const KEPT_LINES = 200;

export interface TrialProps {
  game: EditorGame;
  language: Language;
  source: string;
  /** Passes the output so far to the editor, which keeps it after the trial is closed. */
  onOutput(lines: OutputLine[]): void;
  /** Closes the trial, and shows a line of the program. The line is 0 if an error names none. */
  onFix(line: number): void;
}

export interface MatchChoice {
  difficulty: string;
  /** The seed depends only on a match's number, so that two versions of a program can be compared. */
  number: number;
}

function trialPlayers(bots: string[]): Player[] {
  return playersOf(
    [null, ...bots].map((level, team) => ({
      ...freeSeat(team),
      level,
      programmed: !level,
      kind: level ? "bot" : "program",
      name: level ? null : t("editor.you"),
    })),
  );
}

/** A mistake is usually made again in every round, and is listed only the first time. */
function withoutRepeatedNotes(output: OutputEntry[]): OutputEntry[] {
  const seen = new Set<string>();
  return output.filter(({ note, line }) => {
    const key = `${line} ${note?.code}`;
    const isRepeated = note && seen.has(key);
    seen.add(key);
    return !isRepeated;
  });
}

function outcomeOf(recordings: Recording[], matches: number): string {
  const ranks = recordings.at(-1)?.result?.ranks;
  if (!ranks || recordings.length < matches) return t("editor.playing");
  const wins = recordings.filter(({ result }) => result?.ranks[0] === 1).length;
  if (matches > 1) return t("trial.score", { wins, matches });
  return ranks.every((rank, seat) => (rank === 1) === (seat === 0))
    ? t("editor.won")
    : t("editor.placed", { rank: ranks[0] ?? 0, seats: ranks.length });
}

export function Matches(props: TrialProps & MatchChoice): JSX.Element {
  const { game, language, source, difficulty, number, onOutput, onFix } = props;
  const { info, say } = game;
  const { options, bots: count, matches = 1, omniscient = false } = game.programs.trial;
  const bots = Array<string>(count).fill(difficulty);
  const seeds = Array.from({ length: matches }, (_, index) => `trial ${number + index}`);
  const request = { game: info.id, language, source, options, bots, seeds, omniscient };
  const [recordings, failed] = useRecordings(request);
  const board = useLoaded(listingOf(info.id).board, []);
  const players = useMemo(() => trialPlayers(bots), []);
  const [chosen, setChosen] = useState(0);
  const [position, setPosition] = useState(0);
  const shown = recordings[chosen];

  // An error is shown from whichever match had one, the chosen match first.
  const notes = recordings.map(({ output }) => output.find(({ note }) => note));
  const noted = notes[chosen] ? chosen : notes.findIndex(Boolean);
  const note = notes[noted];
  const error = note && outputLineOf(note, say);
  const inMatch = matches > 1 ? `${t("trial.inMatch", { number: noted + 1 })} ` : "";
  useEffect(() => {
    const entries = withoutRepeatedNotes(shown?.output ?? []).slice(-KEPT_LINES);
    const lines = entries.map((entry) => outputLineOf(entry, say));
    const isMissing = error && !entries.some((entry) => entry.note);
    onOutput(isMissing ? [...lines, { ...error, origin: inMatch + error.origin }] : lines);
  }, [shown?.output, note]);

  if ((failed && !shown) || board.error) return <p role="alert">{t("editor.unavailable")}</p>;
  if (!shown || !board.value) return <Loading />;
  return (
    <>
      <p class="outcome" role="status">
        {failed ? t("editor.trialFailed") : outcomeOf(recordings, matches)}
      </p>
      {error && (
        <div class="trial-error" role="alert">
          <p>
            {inMatch}
            {error.line ? t("script.at", { line: error.line, text: error.text }) : error.text}
          </p>
          <button type="button" onClick={() => onFix(error.line ?? 0)}>
            {t("trial.fix")}
          </button>
        </div>
      )}
      {matches > 1 && (
        <div class="trial-matches">
          <small>{t("trial.places")}</small>
          {recordings.map(({ result }, index) => {
            const rank = result?.ranks[0];
            return (
              rank && (
                <button
                  key={index}
                  type="button"
                  class={rank === 1 ? "won" : undefined}
                  aria-pressed={index === chosen}
                  aria-label={t("trial.match", { number: index + 1, rank })}
                  onClick={() => setChosen(index)}
                >
                  {t("trial.place", { rank })}
                </button>
              )
            );
          })}
        </div>
      )}
      <div class="trial">
        <div class="trial-stage">
          <Scrubber
            key={chosen}
            level={shown.level}
            options={shown.options}
            snapshots={shown.snapshots}
            result={shown.result}
            board={board.value.default}
            realTime={info.realTime}
            seat={0}
            players={players}
            say={unchecked(say)}
            onPosition={setPosition}
          />
        </div>
        <RunPanel game={game} language={language} run={shown.snapshots[position]?.run ?? null} />
      </div>
    </>
  );
}
