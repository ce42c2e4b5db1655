import { converse } from '../../client/terminal/conversation.ts';
import { useSaveFile } from '../../client/terminal/files.ts';
import { terminalGameOf } from '../../client/terminal/games/index.ts';
import type { Setup } from '../../client/terminal/games/terminal-game.ts';
import { askOn } from '../../client/terminal/questions.ts';
import { Session } from '../../client/terminal/session.ts';
import { withTerminal, type Terminal } from '../../client/terminal/terminal.ts';
import { wholeNumber } from '../../client/terminal/wording.ts';
import type { Manifest } from '../../shared/games/catalogue.ts';
import { Refusal } from '../../shared/protocol/errors.ts';
import { requireGame, type Games } from '../engine/game.ts';
import { openLocalRooms } from '../local.ts';
import { withGrid } from '../plugins/find-grid.ts';
import { openingIn, openLocalBackend, type Opening } from './local-backend.ts';
import type { Misuse } from './usage.ts';

type Flags = Setup['flags'];

const LONGEST_BOT_DELAY_MS = 60_000;

async function chooseOpening(
  games: Games,
  manifest: Manifest,
  flags: Flags,
  terminal: Terminal,
  misuse: Misuse,
): Promise<Opening> {
  const game = terminalGameOf(manifest);
  const { load } = flags;
  if (load === '-') misuse('--load needs a file, since standard input is for the moves.');
  const loaded =
    typeof load === 'string' ? await useSaveFile(load, (text) => openingIn(text, games, manifest.id)) : undefined;
  if (loaded?.players) return loaded;
  try {
    const lineup = await game.setUp({
      flags,
      interactive: terminal.interactive,
      ask: askOn(terminal, game.scripted ? 'aside' : 'say'),
      warn: (sentence) => terminal.aside([sentence]),
    });
    return { ...loaded, ...lineup };
  } catch (error) {
    if (error instanceof Refusal) misuse(error.message);
    throw error;
  }
}

/** A pause is for a person who is watching. */
function botDelayMs({ interactive }: Terminal): number | undefined {
  const chosen = wholeNumber(process.env.PARLOUR_BOT_DELAY_MS ?? '', [0, LONGEST_BOT_DELAY_MS]);
  return chosen ?? (interactive ? undefined : 0);
}

export async function play(installed: Games, { id }: Manifest, flags: Flags, misuse: Misuse): Promise<void> {
  // Only this game's rules are tried, since nothing here could stop another's that hang.
  const manifest = await withGrid(requireGame(installed, id));
  const games = new Map(installed).set(id, manifest);
  return withTerminal(async (terminal) => {
    const opening = await chooseOpening(games, manifest, flags, terminal, misuse);
    const services = openLocalRooms(games, {
      seed: typeof flags.seed === 'number' ? flags.seed : undefined,
      tuning: { alphaBeta: flags.alphaBeta !== false, cache: flags.cache !== false },
      botDelayMs: botDelayMs(terminal),
      onChoice({ visited }) {
        if (flags.stats) terminal.say([`Positions visited: ${visited ?? 0}`]);
      },
    });
    const { backend, begin } = await openLocalBackend(services, manifest.id);
    const session = await Session.open(terminal, backend);
    await begin(opening);
    await converse(session);
  });
}
