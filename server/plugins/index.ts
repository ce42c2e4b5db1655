// Published as `parlour/game`.
export type { Dice, GameDefinition, Phrases, Step } from '../engine/definition.ts';
export { readPhrase } from '../engine/read-phrase.ts';
export { shuffled } from '../engine/shuffled.ts';
export type { Screen, Table } from '../../shared/games/own-screen.ts';
export { checkGame, type Report } from './check.ts';
