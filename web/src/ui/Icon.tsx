const SPEAKER = "M4 9.5v5h3.5l4.5 4v-13l-4.5 4z";

const PATHS = {
  book: "M12 6c-2-1.5-5-2-8-1.5v14c3-.5 6 0 8 1.5 2-1.5 5-2 8-1.5v-14c-3-.5-6 0-8 1.5zv14",
  sound: `${SPEAKER}M15.5 9a4 4 0 0 1 0 6M18 6.5a8 8 0 0 1 0 11`,
  muted: `${SPEAKER}M16 9.5l5 5M21 9.5l-5 5`,
  flag: "M6 21V4h12l-3 4.5 3 4.5H6",
  undo: "M8.5 5L4 9.5 8.5 14M4 9.5h10a5 5 0 0 1 0 10h-3",
  up: "M12 19V5M6 11l6-6 6 6",
  close: "M6 6l12 12M18 6L6 18",
  check: "M5 12.5l4.5 4.5L19 7.5",
  bot: "M5 9h14v10H5zM12 9V5M9.5 13v1.5M14.5 13v1.5M2 13v3M22 13v3",
  lock: "M5.5 11h13v9h-13zM8.5 11V8a3.5 3.5 0 0 1 7 0v3",
  crown: "M4.5 18L3 7l5.5 4L12 5l3.5 6L21 7l-1.5 11z",
  people:
    "M9 11a3.2 3.2 0 1 0 0-6.4A3.2 3.2 0 0 0 9 11zM3 19.5a6 5.5 0 0 1 12 0M15.5 5a3.2 3.2 0 0 1 0 5.8M17.5 14.5a6 5.5 0 0 1 3.5 5",
  more: "M5 11.3v1.4M12 11.3v1.4M19 11.3v1.4M5.6 12H4.4M12.6 12h-1.2M19.6 12h-1.2",
  phone: "M7 3h10v18H7zM11 17.5h2",
  away: "M12 19v.1M8.5 15.5a5 5 0 0 1 4-1.4M5 12a10 10 0 0 1 4-2.4M14 9.3a10 10 0 0 1 5 2.7M4 4l16 16",
  again: "M5 5v5h5M5.5 10a7 7 0 1 1 0 5",
  play: "M8 5l11 7-11 7z",
  pause: "M8.5 6v12M15.5 6v12",
  first: "M6 6v12M18 6l-8 6 8 6z",
  back: "M15 6l-6 6 6 6",
  next: "M9 6l6 6-6 6",
  loops: "M9 18h6M10 15C6 3 0 10 4 17M14 15c4-12 10-5 6 2M12 15V4",
  bulb: "M9.5 18h5M10.5 21h3M9 15c0-2-3-3-3-6.5a6 5.5 0 0 1 12 0c0 3.5-3 4.5-3 6.5z",
  skip: "M6 6l8 6-8 6zM18 6v12",
  share: "M12 15V4M8 7.5L12 3.5l4 4M8 11H5.5v9h13v-9H16",
  download: "M12 4v11M7.5 10.5L12 15l4.5-4.5M5 19.5h14",
};

export function Icon({ name }: { name: keyof typeof PATHS }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
