type Fields = Record<string, unknown>;

const isObject = (value: unknown): value is Fields => typeof value === 'object' && value !== null;

export function isSameJson(one: unknown, other: unknown): boolean {
  if (!isObject(one) || !isObject(other)) return one === other;
  const isAlike = Array.isArray(one) === Array.isArray(other) && Object.keys(one).length === Object.keys(other).length;
  return isAlike && hasFieldsOf(one, other);
}

function hasFieldsOf(offer: Fields, move: Fields): boolean {
  for (const field in offer) if (!isSameJson(offer[field], move[field])) return false;
  return true;
}

/** The offer that a move takes up: of those whose fields it has, the one with the most. */
export function offerFor<Move extends object>(move: object, offers: Move[]): Move | undefined {
  let best: Move | undefined;
  for (const offer of offers) {
    if (!hasFieldsOf(offer as Fields, move as Fields)) continue;
    if (!best || Object.keys(offer).length > Object.keys(best).length) best = offer;
  }
  return best;
}
