// Shows the names that were found in a class list, and lets the teacher correct each guess.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { LIMITS } from "../../../../../engine/limits.ts";
import { t } from "../../../../../sdk/board/text/catalogue.ts";
import { Check, Select } from "../../../../../sdk/board/ui/fields.tsx";
import { explainFault } from "./faults.ts";
import { faultOf, guessLayout, type Layout, listRows } from "./names.ts";
import type { Rows } from "./table.ts";

const NONE = -1;
const MAX_HEADERS = 10;
const MAX_COLUMNS = 40;
const SAMPLE_LENGTH = 30;

interface LayoutProps {
  rows: Rows;
  layout: Layout;
  onChange(layout: Layout): void;
}

function LayoutFields({ rows, layout, onChange }: LayoutProps): JSX.Element {
  const { header, columns } = layout;
  const sample = (cells: (string | undefined)[]): string =>
    cells.filter(Boolean).join(", ").slice(0, SAMPLE_LENGTH);
  const none = { value: NONE, label: t("list.none") };
  const headers = rows
    .slice(0, MAX_HEADERS)
    .map((cells, value) => ({ value, label: `${value + 1}: ${sample(cells)}` }));
  const width = Math.min(MAX_COLUMNS, Math.max(...rows.map(({ length }) => length)));
  const choices = Array.from({ length: width }, (_, value) => ({
    value,
    label: `${value + 1}: ${sample([rows[header]?.[value], rows[header + 1]?.[value]])}`,
  }));
  const [first = NONE, last = NONE] = [columns[0], columns.slice(1).at(-1)];
  const pick = (picked: number[]): void =>
    onChange({ header, columns: picked.filter((column) => column !== NONE) });
  return (
    <>
      <Select
        label={t("list.header")}
        value={header}
        items={[none, ...headers]}
        onChange={(row) => onChange(guessLayout(rows, row))}
      />
      {width > 1 && (
        <div class="tiles bottom">
          <Select
            label={t("list.first")}
            value={first}
            items={[none, ...choices]}
            onChange={(column) => pick([column, last])}
          />
          <Select
            label={t("list.last")}
            value={last}
            items={[none, ...choices]}
            onChange={(column) => pick([first, column])}
          />
        </div>
      )}
    </>
  );
}

interface Props {
  rows: Rows;
  busy: boolean;
  onAdd(names: string[]): void;
}

/** The component keeps its state when `rows` change, so give it a new `key` for new rows. */
export function ListPreview({ rows, busy, onAdd }: Props): JSX.Element {
  const [layout, setLayout] = useState(() => guessLayout(rows));
  const [ticked, setTicked] = useState<Record<number, boolean>>({});
  const listed = listRows(rows, layout).map((one) => ({
    ...one,
    isPupil: ticked[one.row] ?? one.isPupil,
  }));
  const names = listed.filter(({ isPupil }) => isPupil).map(({ text }) => text);
  const fault = faultOf(names, layout, rows);
  return (
    <>
      {rows.length > 0 && <LayoutFields rows={rows} layout={layout} onChange={setLayout} />}
      {fault && (
        <p class="notice" role="alert">
          {explainFault(fault)}
        </p>
      )}
      <div>
        {listed.slice(0, 2 * LIMITS.pupils).map(({ row, text, isPupil }) => (
          <Check
            key={row}
            label={text}
            value={isPupil}
            onChange={(on) => setTicked({ ...ticked, [row]: on })}
          />
        ))}
      </div>
      {!fault && (
        <button type="button" class="primary sticky" aria-busy={busy} onClick={() => onAdd(names)}>
          {t("list.add", { count: names.length })}
        </button>
      )}
    </>
  );
}
