import type { View } from './schemas.ts';

export const seatsIn = ({ alive }: View) => [...alive.keys()].filter((seat) => alive[seat]);

export const seatsOut = ({ alive }: View) => [...alive.keys()].filter((seat) => !alive[seat]);

export const wolvesLeft = ({ dealt, story }: View) =>
  dealt.wolf - story.filter(({ out }) => out?.role === 'wolf').length;
