import { t } from '@lingui/core/macro';
import type { GameId } from '../../../shared/games/catalogue.ts';
import type { SavedPlayer } from '../../../shared/protocol/routes.ts';
import type { IntentBody } from '../../../shared/protocol/intents.ts';
import { admitOnce, holdInTab } from '../device/memberships.ts';
import { playerName } from '../device/preferences.ts';
import { manifestOf } from '../language/games.ts';
import { showProblem } from '../ui/notices.tsx';
import { withPassword } from './password.tsx';
import { navigate } from './router.ts';
import type { Save } from '../network/save.ts';
import { sendAs } from '../network/send-as.ts';
import { api } from '../network/server.ts';

/** Playing the computer asks for no name. */
export const nameOrDefault = () => playerName.value || t`Player`;

/** Creates a room, sets it up as its host and goes there. Rejects with a `Refusal`. */
export async function openNewRoom(game: GameId, name: string, setUp: IntentBody[] = []): Promise<void> {
  const membership = await admitOnce(`new/${game}/${name}`, (key) =>
    withPassword((password) => api.createRoom(name, game, key, password)),
  );
  if (setUp.length > 0) await sendAs(membership, setUp);
  holdInTab(membership);
  navigate(`r/${membership.code}`);
}

/** Carries the game on in a new room: with its bots, and with all its people on this device if they can share one. */
export async function openInNewRoom({ game, seats, players, text }: Save): Promise<void> {
  const unnamed = (_: unknown, seat: number) => ({
    name: seat === 0 ? nameOrDefault() : t`Player ${{ number: seat + 1 }}`,
  });
  const everyone: SavedPlayer[] = players ?? Array.from({ length: seats }, unnamed);
  const [host, ...others] = everyone.filter((player) => 'name' in player);
  if (!manifestOf(game).open && others.length > 0) {
    await openNewRoom(game, nameOrDefault());
    return showProblem(t`Everyone needs their own device. Gather them here, then load the game under History.`);
  }
  const seating = everyone.map((player): IntentBody => {
    if (player === host) return { type: 'take-seat' };
    return 'bot' in player ? { type: 'add-bot', bot: player.bot } : { type: 'add-seat', name: player.name };
  });
  const setUp: IntentBody[] = [{ type: 'remove-seat', seat: 0 }, ...seating, { type: 'load', text, bots: true }];
  return openNewRoom(game, host?.name ?? nameOrDefault(), setUp);
}
