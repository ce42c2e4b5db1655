import { expect, it } from 'vitest';
import { intentSchema, type Intent } from '../../../shared/protocol/intents.ts';
import { drop, openRooms, playColumns, RED_WINS, type Guest } from '../../support/rooms.ts';

const roles = ['host', 'player', 'watcher', 'tv', 'removed'] as const;
type Role = (typeof roles)[number];
type Cast = Record<Role | 'rival', Guest>;
type Rooms = ReturnType<typeof openRooms>;

const PASS = 'a-pass-of-at-least-128-bits';
const host: Role[] = ['host'];
const player: Role[] = ['player'];
const everyone: Role[] = ['host', 'player', 'watcher', 'tv'];

/** Each brings the room from its lobby, where `player` and `rival` are seated and the host watches, to a moment. */
const lobby = async () => {};
const freeSeat = (cast: Cast) => cast.rival.act({ type: 'remove-seat', seat: 1 });
const playing = (columns: string) => async (cast: Cast) => {
  await cast.host.act({ type: 'configure', settings: { hints: true } });
  await cast.host.act({ type: 'start' });
  await playColumns([cast.player, cast.rival], columns);
};
async function asked(cast: Cast) {
  await playing('44')(cast);
  await cast.rival.act({ type: 'undo' });
}
async function askedByPlayer(cast: Cast) {
  await playing('44')(cast);
  await cast.player.act({ type: 'undo' });
}
async function undone(cast: Cast) {
  await asked(cast);
  await cast.player.act({ type: 'answer', accept: true });
}
async function voting({ host, rival }: Cast) {
  await host.act({ type: 'set-game', game: 'quest' });
  await host.act({ type: 'start' });
  while (!host.match.closable) await rival.move(undefined, 1);
}
async function watchedVote(cast: Cast, rooms: Rooms) {
  await voting(cast);
  cast.watcher = await rooms.join(cast.host.code, { name: 'Late' });
}
async function drawing({ host }: Cast) {
  await host.act({ type: 'set-game', game: 'pass-the-picture' });
  await host.act({ type: 'start' });
}
const quest = (cast: Cast) => cast.host.act({ type: 'set-game', game: 'quest' });
const guestAdded = (cast: Cast) => cast.player.act({ type: 'add-player', name: 'Kid' });
const rivalAway = async (cast: Cast) => cast.rival.detach();
async function rivalClaimed({ rival, watcher }: Cast) {
  rival.detach();
  await watcher.act({ type: 'claim-player', player: rival.member });
}
async function playerMoved(cast: Cast, rooms: Rooms) {
  cast.player.detach();
  await cast.watcher.act({ type: 'claim-player', player: cast.player.member });
  await cast.host.act({ type: 'answer-claim', member: cast.watcher.member, accept: true });
  cast.player = await rooms.connect(cast.player);
}
async function seatKept(cast: Cast, rooms: Rooms) {
  cast.player.detach();
  await cast.host.act({ type: 'give-seat', seat: 0, to: { bot: { kind: 'perfect' } } });
  cast.player = await rooms.connect(cast.player);
}
const swiss = (cast: Cast) => cast.host.act({ type: 'start-tournament', format: 'swiss' });
async function roundOver(cast: Cast) {
  await swiss(cast);
  for (const game of [0, 1]) await cast.host.act({ type: 'correct', game, winners: [] });
}
async function withdrawn(cast: Cast) {
  await swiss(cast);
  await cast.player.act({ type: 'leave-tournament' });
}
async function ended(cast: Cast) {
  await swiss(cast);
  await cast.host.act({ type: 'end-tournament' });
}
const finished = playing(RED_WINS);
const forPlayer = ({ player }: Cast) => ({ player: player.member });

const cases: [Intent['type'], (cast: Cast) => object, (cast: Cast, rooms: Rooms) => Promise<unknown>, Role[]][] = [
  ['move', () => ({ seat: 0, move: drop(4) }), playing('44'), player],
  ['host-move', ({ host }) => ({ move: host.match.hostMoves?.[0] }), drawing, host],
  ['audience-move', ({ watcher }) => ({ move: watcher.match.audienceMoves?.[0] }), watchedVote, ['watcher']],
  ['undo', () => ({}), playing('44'), player],
  ['redo', () => ({}), undone, player],
  ['answer', () => ({ accept: true }), asked, player],
  ['withdraw', () => ({}), askedByPlayer, player],
  ['hint', () => ({}), playing('44'), player],
  ['resign', () => ({ seat: 0 }), playing('44'), player],
  ['close-vote', () => ({}), voting, host],
  ['start', () => ({}), lobby, host],
  ['rematch', () => ({}), finished, host],
  ['load', () => ({ text: '44' }), lobby, host],
  ['end-match', () => ({}), playing('44'), host],
  ['set-game', () => ({ game: 'quest' }), lobby, host],
  ['set-options', () => ({ options: { hero: 'Hal' } }), quest, host],
  ['set-phrases', () => ({ game: 'last-laugh', phrases: ['A cat'] }), lobby, host],
  ['start-tournament', () => ({ format: 'swiss' }), lobby, host],
  ['configure-tournament', () => ({ settings: { auto: true } }), swiss, host],
  ['next-round', () => ({}), roundOver, host],
  ['watch', () => ({ table: 1 }), roundOver, everyone],
  ['show-table', () => ({ table: 0 }), swiss, host],
  ['sit-out', forPlayer, swiss, ['host', 'player']],
  ['leave-tournament', forPlayer, swiss, ['host', 'player']],
  ['join-tournament', forPlayer, withdrawn, ['host', 'player']],
  ['forfeit', ({ host }) => ({ game: 0, players: host.tournament.games[0].players }), swiss, host],
  ['replay', () => ({ game: 0 }), roundOver, host],
  ['correct', () => ({ game: 0, winners: [] }), swiss, host],
  ['end-tournament', () => ({}), swiss, host],
  ['close-tournament', () => ({}), ended, host],
  ['add-bot', () => ({ bot: { kind: 'perfect' } }), freeSeat, host],
  ['add-seat', () => ({ name: 'Kid' }), freeSeat, ['host', 'player', 'watcher']],
  ['take-seat', ({ watcher }) => ({ member: watcher.member }), freeSeat, ['host', 'watcher']],
  ['remove-seat', () => ({ seat: 0 }), lobby, ['host', 'player']],
  ['arrange-seats', () => ({ order: [1, 0] }), lobby, host],
  ['shuffle-seats', () => ({}), lobby, host],
  ['give-seat', ({ watcher }) => ({ seat: 0, to: { member: watcher.member } }), playing('44'), host],
  ['reclaim-seat', () => ({ seat: 0 }), seatKept, player],
  ['add-player', () => ({ name: 'Kid' }), lobby, ['host', 'player', 'watcher']],
  ['remove-player', ({ host }) => ({ player: host.room.players.at(-1)?.id }), guestAdded, ['host', 'player']],
  ['rename', () => ({ name: 'New' }), lobby, ['host', 'player', 'watcher']],
  ['rename', ({ player }) => ({ name: 'New', player: player.member }), lobby, player],
  ['claim-player', ({ rival }) => ({ player: rival.member }), rivalAway, ['host', 'player', 'watcher']],
  ['answer-claim', ({ watcher }) => ({ member: watcher.member, accept: true }), rivalClaimed, host],
  ['reclaim-player', ({ player }) => ({ player: player.member }), playerMoved, player],
  ['show-history', () => ({ entry: '1' }), finished, host],
  ['delete-history', () => ({ entry: '1' }), finished, host],
  ['delete-room', () => ({}), lobby, host],
  ['chat', () => ({ text: 'Hello' }), lobby, everyone],
  ['react', () => ({ reaction: 'clap' }), lobby, everyone],
  ['configure', () => ({ settings: { locked: true } }), lobby, host],
  ['pass-host', ({ watcher }) => ({ member: watcher.member }), lobby, host],
  ['remove-member', ({ rival }) => ({ member: rival.member }), lobby, host],
  ['leave', () => ({}), lobby, everyone],
  ['offer-pass', () => ({ pass: PASS }), lobby, everyone],
  ['offer-pass', ({ rival }) => ({ pass: PASS, member: rival.member }), rivalAway, []],
];

it('tries every intent', () => {
  const types = intentSchema.options.map((option) => option.shape.type.value);
  expect(new Set(cases.map(([type]) => type))).toEqual(new Set(types));
});

it.each(cases)(
  'allows %s to its own roles, and refuses the others with no change',
  async (type, fields, prepare, allowed) => {
    for (const role of roles) {
      const rooms = openRooms();
      const [player, rival, host, watcher, removed] = await rooms.lobby(
        'connect-four',
        'Pat',
        'Rae',
        'Hal',
        'Wes',
        'Eve',
      );
      const cast = { player, rival, host, watcher, removed, tv: await rooms.join(host.code, { tv: true }) };
      await player.act({ type: 'pass-host', member: host.member });
      await host.act({ type: 'remove-member', member: removed.member });
      await prepare(cast, rooms);

      const before = await rooms.store.load(host.code);
      const result = await cast[role].attempt({ type, decision: host.room.match?.decision, ...fields(cast) });
      const refusal = role === 'removed' ? 'unauthorized' : 'forbidden';
      expect(result, role).toBe(allowed.includes(role) ? 'ok' : refusal);
      expect((await rooms.store.load(host.code)) === before, role).toBe(result !== 'ok');
    }
  },
);
