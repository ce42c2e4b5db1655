import { offerFor } from '../../shared/games/offers.ts';
import { Refusal } from '../../shared/protocol/errors.ts';
import type { InstalledGame } from '../engine/game.ts';
import { movesOf } from '../engine/match/match.ts';
import { awaitedIn, type Facts } from '../engine/position.ts';
import type { Request, Setup } from '../engine/runner.ts';
import type { RecordedStep, Recorder } from './recorder.ts';

/** The request as it would be made now, unless its move is no longer on offer. */
function asOffered(request: Request, facts: Facts): Request | undefined {
  if (facts.outcome && request.type !== 'undo') return undefined;
  if (!('move' in request)) return request;
  const sent = request.sent ?? request.move;
  if (request.type !== 'move') {
    const move = offerFor(sent, (request.type === 'host-move' ? facts.hostMoves : facts.audienceMoves) ?? []);
    return move && { ...request, move };
  }
  const awaited = movesOf(facts.waiting, request.seat) ?? movesOf(facts.replacements, request.seat) ?? [];
  const move = offerFor(sent, [...awaited, ...(movesOf(facts.extraMoves, request.seat) ?? [])]);
  return move && { ...request, move, isExtra: !awaited.includes(move) };
}

/**
 * Takes the steps again under `game`, with the same luck, for as long as it allows them. Gives none if the first is not
 * the match's beginning. A fault of the game is thrown.
 */
export async function replay(
  [first, ...later]: RecordedStep[],
  game: InstalledGame,
  options: Setup['options'],
  recorder: Recorder,
): Promise<RecordedStep[]> {
  if (!first?.cause || !('setup' in first.cause)) return [];
  let last = recorder.stepAt(await recorder.setUp(game, { ...first.cause.setup, options }, first.cause.luck));
  const steps = [last];
  for (const { cause } of later) {
    const request = cause && 'request' in cause && asOffered(cause.request, last.facts);
    if (!request) break;
    const before = { position: last.position, awaited: awaitedIn(last.facts) };
    const taking = recorder.record(
      { request, luck: cause.luck },
      (dice) => game.runner.step(before, request, dice),
      last.position,
    );
    try {
      steps.push((last = recorder.stepAt(await taking)));
    } catch (error) {
      if (error instanceof Refusal) break;
      throw error;
    }
  }
  return steps;
}
