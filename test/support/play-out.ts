import type { Move } from '../../shared/games/index.ts';
import type { IntentBody } from '../../shared/protocol/intents.ts';
import type { Player } from './player.ts';

/** Sends intents as the first of the players, and waits until all of them have heard. */
export async function hostSends(players: Player[], ...intents: IntentBody[]): Promise<void> {
  for (const intent of intents) await heardByAll(players, await players[0].act(intent));
}

const heardByAll = (players: Player[], seq: number) =>
  Promise.all(players.map((player) => player.until((room) => room.seq >= seq)));

/** Plays one table until no player has a turn. Each move is what `choose` makes of those on offer. */
export async function playOut(players: Player[], choose = (moves: Move[]) => moves[0]): Promise<void> {
  for (let mover; (mover = players.find((player) => player.turn()));)
    await heardByAll(players, await mover.move(choose(mover.turn().moves)));
}

/** A chooser for Pass the Picture, which hands in these phrases and drawings in turn. */
export function handingIn(phrases: string[], drawings: string[]) {
  let [written, drawn] = [0, 0];
  return (moves: Move[]): Move => {
    if (moves.some(({ type }) => type === 'draw'))
      return { type: 'draw', drawing: drawings[drawn++ % drawings.length] };
    if (moves.some(({ type }) => type === 'write')) return { type: 'write', text: phrases[written++ % phrases.length] };
    return moves.find(({ type }) => type === 'turn-page') ?? moves[0];
  };
}
