import type { JSX } from "preact";

/** Each icon is an SVG path to stroke in a 24 by 24 box. */
const ICONS = {
  back: "M15 5l-7 7 7 7",
  close: "M6 6l12 12M18 6L6 18",
  menu: "M4 7h16M4 12h16M4 17h16",
  share: "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
  help: "M8.5 9a3.5 3.5 0 1 1 5 3.2c-1 .5-1.5 1.2-1.5 2.3M12 18.5v.1",
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  play: "M8 5l11 7-11 7z",
  pause: "M9 5v14M15 5v14",
  previous: "M17 6l-8 6 8 6zM6 6v12",
  next: "M7 6l8 6-8 6zM18 6v12",
  person: "M12 4a4 4 0 1 0 .01 0M4 21c1-8 15-8 16 0",
  sound: "M4 9.5h3.5L12 5.5v13L7.5 14.5H4zM15.5 9a4 4 0 0 1 0 6M18 6a8 8 0 0 1 0 12",
  muted: "M4 9.5h3.5L12 5.5v13L7.5 14.5H4zM16 9.5l5 5M21 9.5l-5 5",
  chat: "M4 5h16v11h-9l-5 4v-4H4z",
};

export type IconName = keyof typeof ICONS;

export function IconButton(props: {
  icon: IconName;
  label: string;
  onClick(): void;
  class?: string;
}): JSX.Element {
  return (
    <button
      type="button"
      class={`icon ${props.class ?? ""}`}
      aria-label={props.label}
      title={props.label}
      onClick={props.onClick}
    >
      <Icon name={props.icon} />
    </button>
  );
}

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="stroke" viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}
