import fc from 'fast-check';

function reporter<Values>(details: fc.RunDetails<Values>): void {
  console.log(`${details.numRuns} cases from seed ${details.seed}`);
  if (details.failed) throw new Error(fc.defaultReportMessage(details), { cause: details.errorInstance });
}

/** Seeded and quick, unless FUZZ_SECONDS asks for that long from a fresh seed, which it prints. */
export function fuzzing(seed: number, numRuns: number) {
  const seconds = Number(process.env.FUZZ_SECONDS);
  return seconds ? { numRuns: Infinity, interruptAfterTimeLimit: seconds * 1000, reporter } : { seed, numRuns };
}

const piecesOf = (text: string) => text.match(/\p{L}+|./gsu) ?? [];

/** One of the samples, with a few of its words or signs replaced by others of theirs, by `strays` or by anything. */
export function damaged(samples: string[], strays: string[] = []) {
  const piece = fc.oneof(
    fc.constantFrom(...new Set(samples.flatMap(piecesOf))),
    fc.constantFrom('__proto__', '-1', '1e9', ...strays),
    fc.string({ unit: 'binary', maxLength: 2 }),
  );
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(3), piece), { minLength: 1, maxLength: 3 });
  return fc.tuple(fc.constantFrom(...samples), edits).map(([sample, changes]) => {
    const pieces = piecesOf(sample);
    for (const [at, removed, added] of changes) pieces.splice(at % (pieces.length + 1), removed, added);
    return pieces.join('');
  });
}

const oddValues = fc.oneof(
  fc.constantFrom(undefined, null, true, -1, 0.5, 2 ** 53, '', '1', '__proto__', 'constructor', 'abstain', [], {}),
  fc.nat(9),
  fc.string({ unit: 'binary', maxLength: 4 }),
  fc.jsonValue({ maxDepth: 1 }),
);

const pathsIn = (value: unknown): string[][] =>
  Object.entries(typeof value === 'object' ? (value ?? {}) : {}).flatMap(([key, part]) => [
    [key],
    ...pathsIn(part).map((path) => [key, ...path]),
  ]);

/** Functions that copy a message as JSON, with up to two of its fields, at any depth, dropped or given odd values. */
export const fieldDamage = fc.array(fc.tuple(fc.nat(), oddValues), { maxLength: 2 }).map((edits) => {
  const copy = (value: unknown) => JSON.parse(JSON.stringify(value));
  const damage = (message: object): object =>
    edits.reduce((damaged, [at, value]) => {
      const paths = pathsIn(damaged);
      const path = paths[at % paths.length] ?? ['type'];
      path.slice(0, -1).reduce((part, key) => part[key], damaged)[path.at(-1)] = value;
      return copy(damaged);
    }, copy(message));
  return Object.assign(damage, { toString: () => JSON.stringify(edits) });
});
