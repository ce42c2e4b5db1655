import { limits } from '../../shared/limits.ts';

export interface Space {
  total: number;
  free: number;
}

/** What is free beyond the reserve for play. A small disk or memory reserves a quarter, so that it has some to spare. */
export const spareOf = ({ total, free }: Space) => free - Math.min(total / 4, limits.playReserveBytes);
