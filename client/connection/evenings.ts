import { eveningNumber } from '../../shared/protocol/evenings.ts';

/** How many minutes this device's clock is ahead of UTC. */
export const utcOffsetAt = (time: number) => -Math.round(new Date(time).getTimezoneOffset());

/** The midnight that began the evening's day, on this device's calendar. */
export const eveningOf = (time: number) => new Date(1970, 0, 1 + eveningNumber(time, utcOffsetAt(time))).getTime();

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
