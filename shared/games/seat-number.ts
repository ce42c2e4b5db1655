import { z } from 'zod';

/** Seats count from 0, in turn order. */
export const seatNumber = z.int().nonnegative();
