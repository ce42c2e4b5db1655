/** Each choice that was made, with the seats that made it. The most chosen comes first. */
export function tally<Choice>(bySeat: (Choice | null)[]): { choice: Choice; seats: number[] }[] {
  const choosers = new Map<Choice, number[]>();
  for (const [seat, choice] of bySeat.entries()) {
    if (choice !== null) choosers.set(choice, [...(choosers.get(choice) ?? []), seat]);
  }
  return [...choosers]
    .map(([choice, seats]) => ({ choice, seats }))
    .sort((one, other) => other.seats.length - one.seats.length);
}

/** The choices that were made most often. */
export function leaders<Choice>(bySeat: (Choice | null)[]): Choice[] {
  const rows = tally(bySeat);
  return rows.filter(({ seats }) => seats.length === rows[0]?.seats.length).map(({ choice }) => choice);
}
