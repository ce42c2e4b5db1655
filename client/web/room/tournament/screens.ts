export { Departure } from './departure.tsx';
export { Setup } from './setup.tsx';
export { TournamentRoom } from './tournament-room.tsx';
export { TournamentTv } from './tv.tsx';
