import type { JSX } from "preact";

/** Only puzzles use these, so they are not among the icons that every page downloads. */
const ICONS = {
  fast: "M4 6l8 6-8 6zM13 6l8 6-8 6z",
  skip: "M7 6l8 6-8 6zM18 6v12",
  restart: "M5 4v5h5M5 9a8 8 0 1 1-.5 5",
  step: "M4 15a8 7 0 0 1 15-3M20 7v5h-5M12 18v.1",
  remove: "M9 5h12v14H9l-6-7zM12 9.5l5 5M17 9.5l-5 5",
  bin: "M5 7h14M10 7V4h4v3M7 7l1 13h8l1-13",
  stop: "M7 7h10v10H7z",
  solved: "M5 12.5l5 5 9-10",
  failed: "M7 7l10 10M17 7L7 17",
};

export function PuzzleIcon({ name }: { name: keyof typeof ICONS }): JSX.Element {
  return (
    <svg class="stroke" viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}

interface ButtonProps {
  icon: keyof typeof ICONS;
  label: string;
  isOn?: boolean;
  onClick(): void;
}

export function PuzzleButton({ icon, label, isOn, onClick }: ButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class="icon"
      aria-label={label}
      title={label}
      aria-pressed={isOn}
      onClick={onClick}
    >
      <span>
        <PuzzleIcon name={icon} />
      </span>
    </button>
  );
}
