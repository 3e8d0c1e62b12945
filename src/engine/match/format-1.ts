// Turns a match of format 1 into format 2. It imports nothing, so that no later change alters what it does.

/** Only the fields that this step reads are listed. The others are carried over. */
interface Format1 {
  activeAt: number;
  seats: { level: string | null }[];
  minds: unknown;
  /** The key is the game's length and the awaited seats, such as `3:0`. */
  turn: { key: string } | null;
  undo: { seat: number; patches: unknown } | null;
  claims: object[];
  versions: Record<string, { version: number; viewVersion: number }>;
}

function turnsOf({ key, ...turn }: { key: string }): object {
  const [round, ...awaited] = key.split(/[:,]/).map(Number);
  return Object.fromEntries(
    awaited.map((seat) => [seat, { ...turn, round, stoppedAt: null, ready: false }]),
  );
}

function stacksOf({ seat, ...stack }: { seat: number; patches: unknown }): object {
  return { [seat]: { ...stack, bytes: JSON.stringify(stack.patches).length } };
}

export function fromFormat1({ seats, minds, turn, undo, claims, ...state }: Format1): object {
  const versions = Object.entries(state.versions).map(([key, { version, viewVersion }]) => [
    key,
    { version, staleBelow: viewVersion },
  ]);
  return {
    ...state,
    seats: seats.map(({ level, ...seat }) => ({
      ...seat,
      difficulty: level,
      standIn: null,
      faction: null,
      handedOver: false,
      missed: null,
      namesake: 1,
      botLike: false,
      reservedFor: null,
    })),
    bots: minds,
    programs: {},
    turns: turn ? turnsOf(turn) : {},
    undo: undo ? stacksOf(undo) : {},
    claims: claims.map((claim) => ({ ...claim, name: null })),
    hiddenChat: null,
    // The time of the latest join was not stored, but it is no later than this.
    joinedAt: state.activeAt,
    pauseAsked: [],
    allowances: {},
    versions: Object.fromEntries(versions),
  };
}

/** In format 1 only Realms had missions, and it named them in an option. They had no bonuses. */
export function headerFromFormat1(header: {
  game: string;
  options: { campaign?: number | null };
  classroom?: object;
}): object {
  const { game, options, classroom } = header;
  const isMission = game === "realms" && options.campaign && !classroom;
  return isMission ? { ...header, mission: { id: String(options.campaign), bonuses: [] } } : header;
}
