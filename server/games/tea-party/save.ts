import { itemNames } from '../../../shared/games/tea-party/items.ts';
import type { SaveFormat, SaveLine } from '../../engine/definition.ts';
import { lineWithKey, quote, refuseLine, refuseUnknownLine } from '../../engine/saves/save-format.ts';
import { isComplete, type Hand } from './hand.ts';
import { findImpossible, outcomeOf, type State } from './state.ts';

const items = itemNames.map((name) => name.toLowerCase());
/** Names hold spaces, so a hand is read name by name rather than split. */
const WORD = /tea[ -]?cup|cream (?:and|&) sugar|[^ ,;.]+/g;
const letters = (word: string) => word.replace('&', 'and').replace(/[ -]/g, '');

function readHand(line: SaveLine): Hand {
  const text = line.value.toLowerCase();
  if (/^(nothing|none|empty)?[ ,;.]*$/.test(text)) return [];
  const hand: Hand = [];
  for (const word of (text.match(WORD) ?? []).filter((word) => word !== 'and')) {
    const item = items.findIndex((name, number) => letters(name) === letters(word) || String(number) === word);
    if (item < 0) refuseLine(line, 'not-an-item', { text: quote(word), items: items.join(', ') });
    if (hand.includes(item)) refuseLine(line, 'item-twice', { item: items[item] ?? word });
    hand.push(item);
  }
  return hand.sort((a, b) => a - b);
}

function readTurn(line: SaveLine): Pick<State, 'turn' | 'discarding'> {
  const [, player, task] = /^(?:player ?)?([1-8])(?:[ ,;]*to (spin|discard))?[ ,;.]*$/i.exec(line.value) ?? [];
  if (!player) refuseLine(line, 'bad-turn', { text: quote(line.value) });
  return { turn: Number(player) - 1, discarding: task?.toLowerCase() === 'discard' };
}

function readResigned(line: SaveLine, seats: number): number[] {
  const words = line.value.toLowerCase().match(/\d+|[^\d ,;.]+/g) ?? [];
  const out = words.filter((word) => !/^(players?|and)$/.test(word)).map((word) => Number(word) - 1);
  if (!out.every((seat) => seat >= 0 && seat < seats) || new Set(out).size < out.length) {
    refuseLine(line, 'bad-resigners', { most: seats });
  }
  if (seats > 1 && out.length === seats) refuseLine(line, 'all-resigned');
  return out.sort((a, b) => a - b);
}

function read(written: SaveLine[], seats: number): State {
  const lines = written.map((line) => ({ ...line, key: line.key.replace(/^hand ?/, 'hand ') }));
  const handKeys = Array.from({ length: seats }, (_, seat) => `hand ${seat + 1}`);
  for (const line of lines.filter(({ key }) => ![...handKeys, 'turn', 'resigned'].includes(key))) {
    if (/^hand \d+$/.test(line.key)) refuseLine(line, 'hand-without-player', { text: quote(line.key) });
    refuseUnknownLine(line);
  }
  const needed = (key: string) =>
    lineWithKey(lines, key) ?? refuseLine(lines.at(-1) ?? { number: 1 }, 'line-missing', { text: quote(key) });
  const handLines = handKeys.map(needed);
  const hands = handLines.map(readHand);
  const turnLine = needed('turn');
  const resignedLine = lineWithKey(lines, 'resigned');
  const state = { hands, ...readTurn(turnLine), out: resignedLine ? readResigned(resignedLine, seats) : [] };

  const impossible = findImpossible(state);
  if (impossible) refuseLine(handLines[impossible.seat ?? -1] ?? turnLine, impossible.reason);
  const winner = hands.findIndex(isComplete);
  if (winner >= 0 && winner !== state.turn) {
    refuseLine(turnLine, 'turn-after-win', { player: winner + 1 });
  }
  return state;
}

function writeTurn(state: State): string {
  const task = state.discarding ? ' to discard' : ' to spin';
  return `Turn: player ${state.turn + 1}${outcomeOf(state) ? '' : task}`;
}

export const saveFormat: SaveFormat<State> = {
  write: (state) => [
    ...state.hands.map((hand, seat) => `Hand ${seat + 1}: ${hand.map((item) => items[item]).join(', ') || 'nothing'}`),
    ...(state.out.length > 0 ? [`Resigned: ${state.out.map((seat) => `player ${seat + 1}`).join(', ')}`] : []),
    writeTurn(state),
    ...(outcomeOf(state)?.winners.map((seat) => `# Player ${seat + 1} has won.`) ?? []),
  ],
  read,
};
