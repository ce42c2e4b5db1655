/** Most stars first. Whoever has left the match cannot win, so they come after all who stayed. */
export function ranking(stars: number[] = [], resigned: number[] = []) {
  return stars
    .map((count, seat) => ({ seat, count, hasLeft: resigned.includes(seat) }))
    .sort((one, other) => Number(one.hasLeft) - Number(other.hasLeft) || other.count - one.count);
}
