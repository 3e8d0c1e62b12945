// Lets a player choose a people before joining. It shows nothing where the options leave no choice.

import type { JSX } from "preact";
import { useId } from "preact/hooks";
import type { FactionFieldProps } from "../../../../sdk/board/contract.ts";
import { Portrait } from "../../../../sdk/board/sprites/Portrait.tsx";
import { PEOPLES } from "../../rules/kinds.ts";
import { isPeopleOpen } from "../../rules/options.ts";
import { required } from "../../rules/tables/lookup.ts";
import { PEOPLES_FIGURES } from "../../rules/tables/peoples.ts";
import type { People, RealmsTypes, SoldierKind } from "../../rules/types.ts";
import { unitInstance } from "../art.ts";
import { peopleRule } from "../explain/facts.ts";
import "./people-field.css";

const SHOWN_AS: Record<People, SoldierKind> = {
  woodfolk: "scout",
  highlanders: "swordsman",
  seafarers: "warship",
  riders: "cavalry",
  farmers: "guard",
  wardens: "archer",
};

export default function PeopleField({
  say,
  options,
  seat,
  value,
  onChange,
}: FactionFieldProps<RealmsTypes>): JSX.Element | null {
  const name = useId();
  if (!isPeopleOpen(options, seat)) return null;
  const chosen = PEOPLES.find((people) => people === value);
  return (
    <fieldset class="choice realms-peoples">
      <legend>{say("faction.label")}</legend>
      {[undefined, ...PEOPLES].map((people) => (
        <label key={people}>
          <input
            type="radio"
            name={name}
            checked={people === chosen}
            onChange={() => onChange(people)}
          />
          <span>
            {people ? (
              <Portrait
                instance={unitInstance({ peoples: [people] }, { kind: SHOWN_AS[people], owner: 0 })}
              />
            ) : (
              <b aria-hidden="true">?</b>
            )}
            {say(`faction.${people ?? "any"}`)}
          </span>
        </label>
      ))}
      {chosen && (
        <p class="quiet" role="status">
          <b>{say(`faction.${chosen}.about`)}</b>{" "}
          {say("faction.starts", {
            tech: say(`tech.${required(PEOPLES_FIGURES.peoples)[chosen].tech}`),
          })}{" "}
          {peopleRule(PEOPLES_FIGURES, chosen, say)}
        </p>
      )}
    </fieldset>
  );
}
