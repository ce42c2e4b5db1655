import { isMatchEvent } from '../../shared/protocol/match-events.ts';
import type { MatchEvent } from '../../shared/protocol/room.ts';
import { terminalGameOf } from './games/index.ts';
import type { Scene } from './games/terminal-game.ts';
import { myTurn, requestForMe } from './scene.ts';
import { namesOrCount } from './wording.ts';

/** `say` is for a game's own lines and `note` for everything around them. */
export interface Voice {
  say(lines: string[]): void;
  note(lines: string[]): void;
}

/** At one keyboard, whoever asked knows who they are. */
const happenings: Record<MatchEvent['type'], (name: string, local: boolean) => string[]> = {
  undo: (name, local) => [local ? 'Taken back.' : `Taken back for ${name}.`],
  redo: (name, local) => [local ? 'Played again.' : `Played again for ${name}.`],
  declined: () => ['The request was declined.'],
  hint: (name, local) => (local ? [] : [`${name} takes a hint.`]),
  resigned: (name) => [`${name} has resigned.`],
  'timed-out': (name) => [`Time ran out for ${name}.`],
};

/** The game's title and who plays what. */
export function introduce({ manifest, room, mine, local, name, paint }: Scene): string[] {
  const players = room.seats.flatMap((_, seat) => {
    const label = terminalGameOf(manifest).seatLabel?.(seat) ?? `Seat ${seat + 1}`;
    if (local && (label === name(seat) || room.seats.length === 1)) return [];
    return `  ${label}: ${name(seat)}${!local && mine.includes(seat) ? ' (you)' : ''}`;
  });
  return ['', paint('bold', manifest.title), ...players];
}

function awaited(scene: Scene): string[] {
  const { match, local, name, paint } = scene;
  if (local) return [];
  if (match.waiting.length === 0) return scene.mine.length > 0 ? [paint('dim', 'Waiting for the others.')] : [];
  const names = match.waiting.map(({ seat }) => name(seat));
  return [paint('dim', `Waiting for ${namesOrCount(names)}.`)];
}

function describeRequest(scene: Scene): string[] {
  const { request } = scene.match;
  if (!request) return [];
  const wish = request.type === 'undo' ? 'to take back their last move and any reply' : 'to redo a move and any reply';
  const asks = `${scene.name(request.seat)} asks ${wish}.`;
  return [requestForMe(scene) ? scene.paint('yellow', `${asks} Allow it? (yes or no)`) : asks];
}

/** Says what has become of the match since `before`; with no `before`, how it stands. */
export function tellMatch(before: Scene | undefined, scene: Scene, voice: Voice, forfeited: number[] = []): void {
  const { manifest, room, match } = scene;
  const game = terminalGameOf(manifest);
  const earlier = before?.match.number === match.number ? before : undefined;
  const seen = earlier?.match.events.at(-1)?.n ?? -1;
  const events = earlier ? match.events.filter(({ n }) => n > seen) : [];
  const missedSome = seen >= 0 && (events[0]?.n ?? 0) > seen + 1;
  // An import raises `seq` even as it takes the match back.
  const wentBack = earlier !== undefined && (room.seq < earlier.room.seq || (match.events.at(-1)?.n ?? -1) < seen);
  const afresh = !earlier || missedSome || wentBack;

  if (wentBack) voice.note(['The server has gone back to an earlier point of this match.']);
  for (const event of afresh ? [] : events) {
    if (!isMatchEvent(event, manifest)) voice.say(game.describe(event, scene));
    // To the match, a forfeit is a resignation.
    else if (event.type === 'resigned' && forfeited.includes(event.seat))
      voice.note([`${scene.name(event.seat)} has forfeited.`]);
    else if (event.type !== 'timed-out' || !game.showsTimeUp)
      voice.note(happenings[event.type](scene.name(event.seat), scene.local));
  }

  const movedOn = afresh || earlier.match.decision !== match.decision;
  const turn = myTurn(scene);
  if (movedOn) voice.say(game.draw(scene, afresh));
  if (movedOn || turn?.seat !== myTurn(earlier)?.seat) {
    if (match.outcome) voice.say(game.verdict(match.outcome, scene));
    else if (turn) voice.say(game.ask(turn, scene));
    // Where time moves a game on by itself, the same wait would be told every few seconds.
    else if (afresh || !game.showsTimeUp || awaited(earlier)[0] !== awaited(scene)[0]) voice.note(awaited(scene));
  }
  if (afresh || match.request?.type !== earlier.match.request?.type) voice.note(describeRequest(scene));
}
