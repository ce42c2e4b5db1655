/** A card at its best, in ems of its own text. */
const CARD = { width: 10.5, picture: 6.6, line: 1.4 };
const GAP_EMS = 0.45;

interface WallLayout {
  columns: number;
  /** The size of a card's text, in pixels. */
  em: number;
  width: number;
  height: number;
}

/** The grid in which `count` cards, each with `lines` of names, are largest in a box of this size. */
export function layOutWall(count: number, lines: number, boxWidth: number, boxHeight: number): WallLayout {
  const [wide, high] = [CARD.width + GAP_EMS, CARD.picture + lines * CARD.line + GAP_EMS];
  const layouts = Array.from({ length: Math.max(count, 1) }, (_, less) => {
    const columns = less + 1;
    const [across, down] = [boxWidth / columns, boxHeight / Math.ceil(Math.max(count, 1) / columns)];
    const em = Math.min(across / wide, down / high);
    // A card may take up some slack, but keeps roughly its shape.
    return { columns, em, width: Math.min(across, em * wide * 1.25), height: Math.min(down, em * high * 1.2) };
  });
  return layouts.reduce((best, layout) => (layout.em > best.em ? layout : best));
}
