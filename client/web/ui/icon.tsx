const paths = {
  back: 'M15 5l-7 7 7 7',
  next: 'M9 5l7 7-7 7',
  first: 'M18 5l-7 7 7 7M6 5v14',
  last: 'M6 5l7 7-7 7M18 5v14',
  up: 'M5 15l7-7 7 7',
  close: 'M6 6l12 12M18 6L6 18',
  check: 'M5 13l4 4L19 7',
  plus: 'M12 5v14M5 12h14',
  menu: 'M4 7h16M4 12h16M4 17h16',
  more: 'M5 12h.5M12 12h.5M19 12h.5',
  undo: 'M8 5l-4 4 4 4M4 9h10a5 5 0 010 10h-4',
  redo: 'M16 5l4 4-4 4M20 9H10a5 5 0 000 10h4',
  hint: 'M9 17v-2a6 6 0 116 0v2zM10 21h4',
  help: 'M8 9a4 4 0 116 3.5c-1 .5-2 1-2 2.5M12 20v.1',
  chart: 'M4 4v16h16M8 15l4-5 3 3 5-6',
  chat: 'M4 5h16v11h-9l-4 4v-4H4z',
  link: 'M10 14l4-4M11 7l1-1a4 4 0 016 6l-1 1M13 17l-1 1a4 4 0 01-6-6l1-1',
  share: 'M12 15V3M8 7l4-4 4 4M5 12v8h14v-8',
  save: 'M12 3v12M8 11l4 4 4-4M5 20h14',
  print: 'M7 9V3h10v6M7 17H3V9h18v8h-4M7 14h10v7H7z',
  open: 'M3 19V5h7l2 3h9v11z',
  qr: 'M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h3v3h3v3M14 20v.1',
  play: 'M7 4l13 8-13 8z',
  bot: 'M5 9h14v11H5zM12 9V4M9 13v2M15 13v2M2 13v3M22 13v3',
  people: 'M9 11a3 3 0 10-.1 0M3 20a6 5 0 0112 0M16 5a3 3 0 010 6M18 15c2 1 3 3 3 5',
  crown: 'M5 18L3 7l6 4 3-6 3 6 6-4-2 11z',
  trophy: 'M7 4h10v6a5 5 0 01-10 0zM7 6H3q0 5 4 5M17 6h4q0 5-4 5M12 15v5M8 20h8',
  shuffle: 'M3 7h4l9 10h5M3 17h4l9-10h5M18 4l3 3-3 3M18 14l3 3-3 3',
  sound: 'M4 9v6h4l5 4V5L8 9zM17 8q3 4 0 8',
  muted: 'M4 9v6h4l5 4V5L8 9zM17 10l4 4M21 10l-4 4',
  speech: 'M9 12a3.5 3.5 0 10-.1 0M3 21a6 5 0 0112 0M16 6q2 2.5 0 5M19 3q4 5.5 0 11',
  eye: 'M2 12q10-13 20 0-10 13-20 0M12 14a2 2 0 10-.1 0',
  hidden: 'M2 12q10-13 20 0-10 13-20 0M4 20L20 4',
  lock: 'M5 11h14v9H5zM8 11V8a4 4 0 018 0v3',
  flag: 'M5 21V4h14l-3 4 3 5H5',
  tv: 'M3 5h18v12H3zM8 21h8',
  phone: 'M7 3h10v18H7zM11 17h2',
  sliders: 'M4 7h16M4 17h16M9 4v6M15 14v6',
  globe: 'M12 3a9 9 0 10.1 0M3 12h18M12 3q-8 9 0 18 8-9 0-18',
  home: 'M4 11l8-7 8 7v9h-5v-6H9v6H4z',
  games: 'M5 5h14v14H5zM9 9v.1M15 15v.1M12 12v.1',
  pencil: 'M4 20l1-5L16 4l4 4L9 19zM13 7l4 4',
  stop: 'M6 6h12v12H6z',
  expand: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
  history: 'M4 12a8 8 0 102.5-5.8L4 9M4 4v5h5M12 8v4l3 2',
  bin: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5',
  leave: 'M11 4H5v16h6M10 12h11M17 8l4 4-4 4',
};

export type IconName = keyof typeof paths;

/** These point along the line of text, so they turn round with it. */
const directed: IconName[] = ['back', 'next', 'first', 'last', 'undo', 'redo', 'leave'];

/** Decoration only: the button around it carries the label. */
export function Icon({ name, look = '' }: { name: IconName; look?: string }) {
  return (
    <svg class={`icon ${directed.includes(name) ? 'directed' : ''} ${look}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={paths[name]} />
    </svg>
  );
}
