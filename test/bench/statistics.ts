/** Interpolates between the two nearest values. */
export function quantile(values: number[], share: number): number {
  const sorted = Float64Array.from(values).sort();
  const place = share * (sorted.length - 1);
  const [below, above] = [sorted[Math.floor(place)], sorted[Math.ceil(place)]];
  return below + (above - below) * (place % 1);
}

export const median = (values: number[]) => quantile(values, 0.5);

/** One figure from each round. */
export const column = <Key extends string>(rounds: Record<Key, number>[], key: Key) => rounds.map((each) => each[key]);

export const medianOf = <Key extends string>(rounds: Record<Key, number>[], key: Key) => median(column(rounds, key));
