/** A match that ends before this hour belongs to the evening before. */
const MORNING_HOUR = 5;

/** The midnight that began the evening's day, on this device's calendar. */
export function eveningOf(time: number): number {
  const date = new Date(time);
  if (date.getHours() < MORNING_HOUR) date.setDate(date.getDate() - 1);
  return date.setHours(0, 0, 0, 0);
}

/** Runs of neighbours that ended on the same evening, or that have no date. */
export function byEvening<Item>(items: Item[], endOf: (item: Item) => number | undefined): [Item, ...Item[]][] {
  const evenings: [Item, ...Item[]][] = [];
  const evening = (item: Item) => {
    const end = endOf(item);
    return end === undefined ? undefined : eveningOf(end);
  };
  for (const item of items) {
    const last = evenings.at(-1);
    if (last && evening(last[0]) === evening(item)) last.push(item);
    else evenings.push([item]);
  }
  return evenings;
}
