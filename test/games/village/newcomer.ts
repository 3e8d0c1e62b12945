// This player stands in for a slow person with one thumb. It is a model, and no person was timed for it.
import { village } from "../../../src/games/village/index.ts";

const SECONDS_PER_COMMAND = 6;

/**
 * It gives one command every six seconds, picked at random from those that `hard` would give. It
 * forgets the enemies that are out of sight.
 */
export const newcomer = {
  every: SECONDS_PER_COMMAND,
  decide(input) {
    const { commands, memory } = village.bots.hard.decide(input);
    return {
      commands: commands.length > 0 ? [input.random.pick(commands)] : [],
      memory: memory && { ...memory, enemies: [] },
    };
  },
};
