/** In CSS pixels: a small phone, and a TV. */
export const PHONE = { width: 360, height: 640 };
export const TV = { width: 1280, height: 720 };
export const GAP = 14;
/** Of the line above each device. */
export const HEAD = 34;
/** Below this a phone cannot be read, so the wall scrolls instead. */
const NARROWEST = 136;

export interface Size {
  width: number;
  height: number;
}

const columnWidth = ({ width }: Size, columns: number) =>
  Math.min((width - GAP * (columns - 1)) / columns, PHONE.width);

/** The columns that show these phones largest and all at once. The TV takes two. */
export function fit(wall: Size, phones: number): { columns: number; width: number } {
  const most = Math.max(Math.floor((wall.width + GAP) / (NARROWEST + GAP)), 2);
  let best = { columns: most, width: 0 };
  for (let columns = 2; columns <= Math.min(most, phones + 2); columns++) {
    const rows = Math.ceil((phones + 2) / columns);
    const height = (wall.height + GAP) / rows - GAP - HEAD;
    const width = Math.min(columnWidth(wall, columns), (height * PHONE.width) / PHONE.height);
    if (width >= best.width) best = { columns, width };
  }
  return best.width >= NARROWEST ? best : { columns: most, width: columnWidth(wall, most) };
}
