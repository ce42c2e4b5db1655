const sixDigits = (bits: number) => (bits & (2 ** 30 - 1)).toString(32).padStart(6, '0');

/**
 * Stands for a text in a dozen characters: sixty bits from two multiplicative hashes, enough to tell a few texts apart
 * but no defence against someone who looks for two alike. Receipts store it, so it must never change.
 */
export function tagOf(text: string): string {
  let [first, second] = [0x811c9dc5, text.length];
  for (let place = 0; place < text.length; place++) {
    const unit = text.charCodeAt(place);
    first = Math.imul(first ^ unit, 0x01000193);
    second = Math.imul((second ^ (second >>> 15)) + unit, 0x5bd1e995);
  }
  return sixDigits(first) + sixDigits(second >>> 2);
}
