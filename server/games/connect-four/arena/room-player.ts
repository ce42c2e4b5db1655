import { randomInt } from 'node:crypto';
import type { IntentBody } from '../../../../shared/protocol/intents.ts';
import type { Answer } from '../../../../shared/protocol/messages.ts';
import type { Match, Room } from '../../../../shared/protocol/room.ts';
import type { Agent } from './agent.ts';
import { Fault } from './fault.ts';
import { startPlayer, type Player } from './player.ts';
import { outputLines } from './report.ts';
import type { Threads } from './threads.ts';

/** Kept back from a turn's time, for the move to reach the server. */
const MARGIN_MS = 200;
const RETRY_MS = 1000;

interface Dependencies {
  agent: Agent;
  member: string;
  moveMs: number;
  threads: Threads;
  send(intent: IntentBody): Promise<Answer>;
  print(lines: string[]): void;
  /** The time that deadlines are in. */
  serverNow(): number;
}

interface Game {
  /** The match and the seat. */
  key: string;
  player: Player;
  moves: string;
  /** The decision that the agent is working on. */
  thinking?: number;
}

/** Plays an agent's turns at whatever table its member is, with a fresh process for each game. */
export class RoomPlayer {
  readonly #dependencies: Dependencies;
  #game: Game | undefined;
  #room: Room | undefined;
  /** The last decision that was acted on, so that a room sent again brings no second move. */
  #handled: string | undefined;

  constructor(dependencies: Dependencies) {
    this.#dependencies = dependencies;
  }

  see(room: Room, isNewConnection = false): void {
    this.#room = room;
    if (isNewConnection && this.#game?.thinking === undefined) this.#handled = undefined;
    const { match, seats } = room;
    const seat = seats.findIndex((each) => 'member' in each && each.member === this.#dependencies.member);
    if (!match || seat < 0 || match.resigned?.includes(seat) || match.outcome) return this.#endGame(match, seat);

    const { decision, request } = match;
    if (room.game !== 'connect-four') {
      return this.#once(`resign ${decision}`, () => {
        this.#dependencies.print(['The agent plays only Connect Four, so it resigns this game.']);
        void this.#send({ type: 'resign', decision, seat });
      });
    }
    const game = this.#gameOf(match, seat);
    // Like the room's own bots, it lets a person take a move back.
    if (request && request.seat !== seat && game.thinking === undefined) {
      this.#once(`answer ${room.seq}`, () => void this.#send({ type: 'answer', decision, accept: true }));
    } else if (game.thinking === undefined && match.waiting.some((turn) => turn.seat === seat)) {
      this.#once(`move ${decision}`, () => void this.#takeTurn(game, match, seat));
    }
  }

  #once(key: string, action: () => void): void {
    if (this.#handled === key) return;
    this.#handled = key;
    action();
  }

  async #send(intent: IntentBody): Promise<void> {
    const answer = await this.#dependencies.send(intent);
    if (answer.ok || answer.error.code === 'stale') return;
    this.#dependencies.print([answer.error.message]);
    if (answer.error.code === 'rate-limited') setTimeout(() => this.#room && this.see(this.#room, true), RETRY_MS);
  }

  /** The agent starts afresh after a takeback, and when the turn that it is working on has passed. */
  #gameOf({ number, decision, view: { moves } }: Match<'connect-four'>, seat: number): Game {
    const { agent, moveMs, threads } = this.#dependencies;
    const key = `${number} ${seat}`;
    const game = this.#game;
    if (game?.key === key && moves.startsWith(game.moves) && (game.thinking ?? decision) === decision) {
      return Object.assign(game, { moves });
    }
    game?.player.stop();
    if (game?.key !== key) this.#dependencies.print([`Playing ${seat === 0 ? 'Red' : 'Black'}.`]);
    return (this.#game = { key, moves, player: startPlayer(agent, randomInt(2 ** 31), moveMs, threads) });
  }

  #endGame(match: Match | null, seat: number): void {
    if (!this.#game) return;
    this.#game.player.stop();
    this.#game = undefined;
    const winners = seat < 0 ? undefined : match?.outcome?.winners;
    const result = !winners
      ? 'The game has ended.'
      : winners.includes(seat)
        ? 'Won.'
        : winners.length
          ? 'Lost.'
          : 'Drawn.';
    this.#dependencies.print([`${result} Waiting for the next game.`]);
  }

  async #takeTurn(game: Game, { decision, deadline = Infinity }: Match, seat: number): Promise<void> {
    const { agent, moveMs } = this.#dependencies;
    let intent: IntentBody;
    game.thinking = decision;
    try {
      await game.player.ready;
      const withinMs = Math.max(MARGIN_MS, deadline - this.#dependencies.serverNow() - MARGIN_MS);
      const column = await game.player.choose(game.moves, Math.min(moveMs, withinMs));
      intent = { type: 'move', decision, seat, move: { type: 'drop', column } };
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      if (this.#game === game)
        this.#dependencies.print([`${agent.name} ${error.message}, so it resigns.`, ...outputLines(error)]);
      intent = { type: 'resign', decision, seat };
    }
    game.thinking = undefined;
    if (this.#game === game) await this.#send(intent);
  }
}
