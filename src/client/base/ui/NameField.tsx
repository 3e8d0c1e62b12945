import type { JSX } from "preact";
import { LIMITS } from "../../../engine/limits.ts";
import { t } from "../../../sdk/board/text/catalogue.ts";
import type { FieldProps } from "../../../sdk/board/ui/fields.tsx";
export function NameField({
  label,
  value,
  onChange,
}: Omit<FieldProps<string>, "label"> & { label?: string }): JSX.Element {
  return (
    <label class="field">
      {label ?? t("name.label")}
      <input
        required
        pattern=".*\S.*"
        autocomplete="nickname"
        maxLength={LIMITS.nameLength}
        value={value}
        onInput={({ currentTarget }) => onChange(currentTarget.value)}
      />
    </label>
  );
}
