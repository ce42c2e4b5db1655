// Rooms that between them use every part that a room stores.
import { createECDH, randomBytes } from 'node:crypto';
import { fileURLToPath } from 'node:url';
import type { GameId } from '../../shared/games/catalogue.ts';
import { handingIn, hostSends, playOut } from '../support/play-out.ts';
import { call, connectPlayer, gather, joinRoom, type Player } from '../support/player.ts';
import { lastHeard } from './seen.ts';

export const SAMPLE_PLUGIN = fileURLToPath(new URL('../fixtures/plugins/noughts.js', import.meta.url));

const DRAWING = '11IAIAgAoAwAIA 22gAgA';

async function dropPieces(players: Player[], columns: string) {
  for (const column of columns) {
    const mover = await Promise.any(players.map((player) => player.until(() => player.turn() && player)));
    const seq = await mover.move({ type: 'drop', column: Number(column) });
    await Promise.all(players.map((player) => player.until((room) => room.seq >= seq)));
  }
}

async function connectFour(url: string) {
  const players = await gather(url, 'connect-four', ['Ann', 'Bob', 'Cy']);
  const [ann, bob, cy] = players;
  await ann.act({ type: 'start' });
  await dropPieces([ann, bob], '1212121');
  await cy.act({ type: 'chat', text: 'Well played 🎉' });
  await bob.act({ type: 'rename', name: 'Zoë' });
  await ann.act({ type: 'rematch' });
  await bob.until(({ match }) => match?.number === 2);
  await dropPieces([ann, bob], '44');
  await ann.act({ type: 'undo', decision: ann.room.match!.decision });
  return players;
}

async function teaParty(url: string) {
  const players = await gather(url, 'tea-party', ['Di']);
  const [di] = players;
  await di.act({ type: 'add-seat', name: 'Ed' });
  await di.act({ type: 'add-bot', bot: { kind: 'perfect' } });
  await di.act({ type: 'configure', settings: { locked: true } });
  await di.act({ type: 'start' });
  for (let turn = 0; turn < 6; turn++) await di.move();
  await di.until(() => di.turn());
  return players;
}

async function quest(url: string) {
  const players = await gather(url, 'quest', ['Eve', 'Fay']);
  await players[0].act({ type: 'start' });
  do await players[0].move();
  while (players[0].turn());
  return players;
}

async function swiss(url: string) {
  const players = await gather(url, 'connect-four', ['Gus', 'Hal', 'Ida', 'Jo', 'Kit']);
  const [gus] = players;
  await gus.act({ type: 'configure', settings: { clock: { seconds: 3600, increment: 2 } } });
  await gus.act({ type: 'start-tournament', format: 'swiss', rounds: 3 });
  await Promise.all(players.map((player) => player.until(({ match }) => match)));
  const { games } = lastHeard(gus, 'tournament');
  const at = (game: number) => players.filter(({ member }) => games[game].players.includes(member));
  await dropPieces(at(games.findIndex(({ table }) => table === 0)), '1212121');
  await dropPieces(at(games.findIndex(({ table }) => table === 1)), '445');
  return players;
}

async function passThePicture(url: string) {
  const players = await gather(url, 'pass-the-picture', ['Lu', 'Mo', 'Ned']);
  await players[0].act({ type: 'set-options', options: { pace: 'untimed' } });
  await players[0].act({ type: 'start' });
  for (const player of players) await player.move({ type: 'write', text: 'A cat on a bus' });
  for (const player of players) await player.move({ type: 'draw', drawing: DRAWING });
  return players;
}

async function plugin(url: string) {
  const players = await gather(url, 'noughts' as GameId, ['Oz', 'Pam']);
  const [oz] = players;
  await oz.act({ type: 'start' });
  for (const player of players) await player.move();
  // It stays this player's turn, so nothing is ever posted.
  const keys = {
    p256dh: createECDH('prime256v1').generateKeys('base64url'),
    auth: randomBytes(16).toString('base64url'),
  };
  const subscription = { endpoint: 'http://127.0.0.1:1/oz', keys };
  const { status } = await call(url, `/api/rooms/${oz.code}/push`, { subscription }, { 'parlour-token': oz.token });
  if (status !== 200) throw new Error(`The subscription was answered with ${status}.`);
  return players;
}

async function lastLaugh(url: string) {
  const players = await gather(url, 'last-laugh', ['Quin', 'Ro', 'Sal', 'Tam']);
  await hostSends(
    players,
    { type: 'set-phrases', game: 'last-laugh', phrases: ['The worst name for a boat', 'What the cat thinks'] },
    { type: 'set-options', options: { pace: 'untimed' } },
    { type: 'start' },
  );
  for (const player of players) await player.move({ type: 'answer', text: `Ask ${player.member}` });
  const watcher = await connectPlayer(url, await joinRoom(url, players[0].code, 'Uma'));
  const { decision, audienceMoves } = watcher.room.match!;
  await watcher.act({ type: 'audience-move', decision, move: audienceMoves!.find(({ type }) => type === 'vote')! });
  return [...players, watcher];
}

async function wolves(url: string) {
  // With two wolves, the game goes on whoever resigns.
  const players = await gather(url, 'wolves-at-the-door', ['Val', 'Wes', 'Xia', 'Yan', 'Zed', 'Abe', 'Bea', 'Cal']);
  const [val] = players;
  await hostSends(players, { type: 'set-options', options: { pace: 'untimed' } }, { type: 'start' });
  for (const player of players) await player.move({ type: 'ready' });
  await val.until(({ match }) => match.view.phase === 'night');
  await val.act({ type: 'resign', decision: val.room.match!.decision, seat: 0 });
  await val.act({ type: 'chat', channel: 'out', text: 'It is quiet here.' });
  return players;
}

/** A named room with drawings and a tournament in its history. */
async function regulars(url: string) {
  const players = await gather(url, 'pass-the-picture', ['Dot', 'Eli', 'Flo']);
  const [dot, eli] = players;
  await hostSends(
    players,
    { type: 'configure', settings: { name: 'Thursdays', shareHistory: true } },
    { type: 'set-options', options: { pace: 'untimed' } },
    { type: 'start' },
  );
  await playOut(players, handingIn(['A cat on a bus', 'A bus on a cat'], [DRAWING]));
  await hostSends(players, { type: 'set-game', game: 'connect-four' });
  await hostSends(players, { type: 'start-tournament', format: 'knockout', players: [dot.member, eli.member] });
  await dropPieces([dot, eli], '1212121');
  await hostSends(players, { type: 'close-tournament' }, { type: 'start' });
  await dropPieces([dot, eli], '4');
  return players;
}

const samples = [connectFour, teaParty, quest, swiss, passThePicture, plugin, lastLaugh, wolves, regulars];

export const playSampleRooms = (url: string) => Promise.all(samples.map((play) => play(url)));
