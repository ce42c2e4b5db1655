import { limits } from '../../../../shared/limits.ts';

/** One secret stands for a pass in each room, which keeps the QR code small. */
export interface TransferLink {
  secret: string;
  codes: string[];
}

/** A room is listed twice if the device is two of its members, so passes go by place. */
export const passAt = ({ secret }: TransferLink, place: number) => `${secret}-${place}`;

export const makeFragment = ({ secret, codes }: TransferLink) => [secret, ...codes].join('-');

export function parseFragment(fragment: string): TransferLink | undefined {
  const [secret = '', ...codes] = fragment.split('-');
  const isWhole = /^[\da-f]{32}(-[A-Z]{5,16})+$/.test(fragment) && codes.length <= limits.roomsPerDevice;
  return isWhole ? { secret, codes } : undefined;
}
