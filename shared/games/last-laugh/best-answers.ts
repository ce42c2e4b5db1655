import type { Result } from './schemas.ts';

/** The answers that won their votes, the clearest winners first. */
export function bestAnswers(results: Result[], most: number) {
  return results
    .flatMap(({ prompt, answers }) => {
      const shown = answers.filter((answer) => answer !== null);
      const top = Math.max(1, ...shown.map(({ votes }) => votes));
      return shown.filter(({ votes }) => votes === top).map((answer) => ({ prompt, ...answer }));
    })
    .sort((one, other) => other.share - one.share || other.votes - one.votes)
    .slice(0, most);
}
