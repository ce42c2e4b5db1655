import type { Dice } from './definition.ts';

/** Gives numbers from 0 up to but not including 1. */
export type Draw = () => number;

function scramble(value: number): number {
  const first = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const second = Math.imul(first ^ (first >>> 13), 0xc2b2ae35);
  return (second ^ (second >>> 16)) >>> 0;
}

/** A pseudorandom sequence that depends on nothing but `seed` and `moves`. Saved games rely on it never changing. */
export function drawsFor(seed: number, moves: string): Draw {
  let state = 0;
  for (const byte of new TextEncoder().encode(`${seed}:${moves}`)) state = scramble(state + byte);
  return () => {
    state = (state + 0x9e3779b9) >>> 0;
    return scramble(state) / 2 ** 32;
  };
}

export const diceFrom =
  (draw: Draw): Dice =>
  (sides) =>
    Math.floor(draw() * sides);
