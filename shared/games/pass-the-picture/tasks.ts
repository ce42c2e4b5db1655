import type { Task } from './schemas.ts';

export const isDrawn = (task: Task) => task === 'sketch' || task === 'draw' || task === 'copy';

/** A crowd has shorter books, whose pages turn by themselves. */
export const isCrowd = (seats: number) => seats > 12;
