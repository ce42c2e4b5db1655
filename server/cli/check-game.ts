import { namedFile } from '../plugins/bundle/browser-files.ts';
import { tryScreen } from '../plugins/bundle/try-screen.ts';
import { checkGame, type Report } from '../plugins/check.ts';
import { loading } from '../plugins/load-error.ts';
import { loadGames } from '../plugins/load.ts';
import { placeOf, placeText } from '../plugins/place.ts';

const [FIRST_STEPS, LAST_STEPS] = [20, 60];

function describeFault(file: string, { message, seats, steps, cause }: NonNullable<Report['fault']>): string {
  const lines = steps.map((step, place) => `  ${place + 1}. ${step}`);
  const skipped = lines.length - FIRST_STEPS - LAST_STEPS;
  if (skipped > 1) lines.splice(FIRST_STEPS, skipped, `  (${skipped} more)`);
  const place = placeOf(cause);
  const when =
    lines.length > 0 ? `The moves that lead to it, with seats: ${seats}` : `At the start, with seats: ${seats}`;
  return [`${file}: ${message}`, ...(place ? [`    at ${placeText(place)}`] : []), when, ...lines].join('\n');
}

export async function checkGames(path: string): Promise<void> {
  for (const { file, rules, definition } of await loadGames([path])) {
    const { screen } = definition;
    const warning = screen && (await loading(file, () => tryScreen(namedFile(rules, 'screen', screen))));
    if (warning) process.stderr.write(`${definition.title}: ${warning}\n`);
    const { matches, fault } = checkGame(definition);
    if (fault) throw new Error(describeFault(file, fault));
    process.stdout.write(`${definition.title}: no fault found in ${matches} matches.\n`);
  }
}
