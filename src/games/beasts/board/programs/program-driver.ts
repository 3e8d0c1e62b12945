// Calls a player's `bewege` function, and turns its results into commands.

import type { Draft } from "../../../../sdk/board/programs/contract.ts";
import {
  type Outcome,
  OVERRAN,
  Sandbox,
  TIME_LIMIT,
} from "../../../../sdk/board/programs/sandbox.ts";
import { t } from "../../../../sdk/board/text/catalogue.ts";
import { HERE, PRINTED_LENGTH } from "../../rules/figures.ts";
import { commandFor, readAnswer } from "../../rules/moves.ts";
import type { Command, View } from "../../rules/types.ts";
import { messageFor, TERMINATOR } from "../../rules/wire.ts";
import type { Say } from "../types.ts";

/** A line of output that reports an error starts with this. */
export const FAULT_MARK = "! ";

const FUNCTION_NAME = "bewege";

/** Only JavaScript with the original game's function can run in the author's own tab. */
export function canRunInTab({ language, source }: Draft): boolean {
  return language === "javascript" && source.includes(FUNCTION_NAME);
}

export class ProgramDriver {
  /** This is true if the latest call had to be stopped. */
  #stalled = false;
  readonly #source: string;
  readonly #say: Say;
  #sandbox: Sandbox;

  constructor(source: string, say: Say) {
    this.#source = source;
    this.#say = say;
    this.#sandbox = new Sandbox(source, FUNCTION_NAME);
  }

  /**
   * Passes the view to the program in the original server's text format. After any error, the beast
   * rests.
   */
  async answer(view: View): Promise<Command> {
    if (this.#stalled) this.#sandbox = new Sandbox(this.#source, FUNCTION_NAME);
    const outcome = await this.#sandbox.call(messageFor(view) + TERMINATOR);
    const called = typeof outcome === "string" ? null : outcome;
    this.#stalled = called === null || called.error?.message === OVERRAN;
    if (this.#stalled) this.stop();
    const answer = readAnswer(called?.returned ?? "");
    const fault = answer === null ? FAULT_MARK + this.#faultOf(outcome) : "";
    const output = called?.printed.join("\n").slice(0, PRINTED_LENGTH - fault.length - 1);
    const printed = [output, fault].filter(Boolean).join("\n");
    return { ...commandFor(view.round, answer ?? HERE), ...(printed && { printed }) };
  }

  stop(): void {
    this.#sandbox.stop();
  }

  #faultOf(outcome: Outcome): string {
    const say = this.#say;
    if (typeof outcome === "string") return say(`javascript.${outcome}`, { limit: TIME_LIMIT });
    const { error, returned } = outcome;
    if (error) {
      const { line, message } = error;
      const text = message === OVERRAN ? say("javascript.overran", { limit: TIME_LIMIT }) : message;
      return line > 0 ? t("script.at", { line, text }) : text;
    }
    return returned === null ? say("javascript.missing") : say("javascript.noAnswer", { returned });
  }
}
