/** A player's tile at its best, in ems of its own text: with the face beside the name, or above it. */
const SHAPES = [
  { isUpright: false, wide: 10, high: 3.3 },
  { isUpright: true, wide: 7, high: 6.4 },
];

/** The grid in which `count` tiles have the largest text in a box of this size. Sizes are in pixels. */
export function layOutTiles(count: number, boxWidth: number, boxHeight: number) {
  const layouts = SHAPES.flatMap(({ isUpright, wide, high }) =>
    Array.from({ length: Math.max(count, 1) }, (_, less) => {
      const columns = less + 1;
      const [across, down] = [boxWidth / columns, boxHeight / Math.ceil(Math.max(count, 1) / columns)];
      const em = Math.min(across / wide, down / high);
      // A tile may take up some slack, but keeps roughly its shape.
      return {
        isUpright,
        em,
        columns,
        width: Math.min(across, em * wide * 1.3),
        height: Math.min(down, em * high * 1.15),
      };
    }),
  );
  return layouts.reduce((best, layout) => (layout.em > best.em ? layout : best));
}
