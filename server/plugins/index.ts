// Published as `parlour/game`.
export type { Dice, GameDefinition, Step } from '../engine/definition.ts';
export type { Screen, Table } from '../../shared/games/own-screen.ts';
export { checkGame, type Report } from './check.ts';
