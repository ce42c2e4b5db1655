// Rooms that between them use every part that a room stores.
import { createECDH, randomBytes } from 'node:crypto';
import { fileURLToPath } from 'node:url';
import type { GameId } from '../../shared/games/catalogue.ts';
import { call, connectPlayer, gather, type Player } from '../support/player.ts';

export const SAMPLE_PLUGIN = fileURLToPath(new URL('../fixtures/plugins/noughts.js', import.meta.url));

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
  for (const player of players) await player.move({ type: 'draw', drawing: '11IAIAgAoAwAIA 22gAgA' });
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

export const playSampleRooms = (url: string) =>
  Promise.all([connectFour, teaParty, quest, swiss, passThePicture, plugin].map((play) => play(url)));

export const lastHeard = ({ heard }: Player, message: string) => heard.findLast(([name]) => name === message)?.[1];

/** The attachments that a member's view names, by id. */
export async function drawingsOf(url: string, { code, token, room }: Player) {
  const ids = [...JSON.stringify(room.match?.view).matchAll(/"drawing":"([^"]+)"/g)].map(([, id]) => id);
  const read = (id: string) => call(url, `/api/rooms/${code}/attachments/${id}`, undefined, { 'parlour-token': token });
  return Object.fromEntries(await Promise.all(ids.map(async (id) => [id, (await read(id)).body])));
}

/** The members' tokens, and what a new connection of the host's is told. */
export async function seenBy(url: string, players: Player[]) {
  const host = await connectPlayer(url, players[0]);
  await host.until(() => lastHeard(host, 'scoreboard') && host.chat.length === players[0].chat.length);
  host.close();
  return {
    members: players.map(({ code, member, token }) => ({ code, member, token })),
    room: host.room,
    scoreboard: lastHeard(host, 'scoreboard'),
    tournament: lastHeard(host, 'tournament'),
    chat: host.chat,
    drawings: await drawingsOf(url, host),
  };
}
