import { namedFile } from '../plugins/bundle/browser-files.ts';
import { tryScreen } from '../plugins/bundle/try-screen.ts';
import { checkGame, type CheckOptions, type Report } from '../plugins/check.ts';
import { loading } from '../plugins/load-error.ts';
import { loadGames } from '../plugins/load.ts';
import { placeOf, placeText } from '../plugins/place.ts';

const [FIRST_STEPS, LAST_STEPS] = [20, 60];
const PROGRESS_EVERY_MS = 3000;

function describeFault(file: string, { message, seats, steps, cause }: NonNullable<Report['fault']>): string {
  const lines = steps.map((step, place) => `  ${place + 1}. ${step}`);
  const skipped = lines.length - FIRST_STEPS - LAST_STEPS;
  if (skipped > 1) lines.splice(FIRST_STEPS, skipped, `  (${skipped} more)`);
  const place = placeOf(cause);
  const when =
    lines.length > 0 ? `The moves that lead to it, with seats: ${seats}` : `At the start, with seats: ${seats}`;
  return [`${file}: ${message}`, ...(place ? [`    at ${placeText(place)}`] : []), when, ...lines].join('\n');
}

const counted = (count: number, one: string, many: string) => `${count} ${count === 1 ? one : many}`;

function describeSuccess({ matches, cutShortAfter }: Report): string {
  const played = counted(matches, 'match', 'matches');
  if (cutShortAfter === undefined) return `no fault found in ${played}.`;
  const moves = counted(cutShortAfter, 'move', 'moves');
  const checked = matches > 0 ? `${played} and ${moves} of another` : `${moves}, but no match reached its end`;
  return `no fault found in ${checked}. Time ran out: give it longer with --seconds.`;
}

/** A quick check says nothing. */
function progressOf(title: string): CheckOptions['onProgress'] {
  let saidAt = performance.now();
  return ({ matches, moves }) => {
    if (performance.now() - saidAt < PROGRESS_EVERY_MS) return;
    saidAt = performance.now();
    process.stderr.write(`${title}: in match ${matches + 1}, ${counted(moves, 'move', 'moves')} so far…\n`);
  };
}

export async function checkGames(path: string, options: CheckOptions): Promise<void> {
  for (const { file, rules, definition } of await loadGames([path])) {
    const { screen } = definition;
    const warning = screen && (await loading(file, () => tryScreen(namedFile(rules, 'screen', screen))));
    if (warning) process.stderr.write(`${definition.title}: ${warning}\n`);
    const report = checkGame(definition, { ...options, onProgress: progressOf(definition.title) });
    if (report.fault) throw new Error(describeFault(file, report.fault));
    process.stdout.write(`${definition.title}: ${describeSuccess(report)}\n`);
  }
}
