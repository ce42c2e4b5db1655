// What the host of a room can see of it, which a later release must show again.
import { TOKEN_HEADER } from '../../shared/protocol/token-header.ts';
import { call, connectPlayer, type Player } from '../support/player.ts';

export const lastHeard = ({ heard }: Player, message: string) => heard.findLast(([name]) => name === message)?.[1];

export async function fetchAs(url: string, { code, token }: Player, path: string) {
  const { status, body } = await call(url, `/api/rooms/${code}/${path}`, undefined, { [TOKEN_HEADER]: token });
  if (status !== 200) throw new Error(`${path} answered ${status}: ${JSON.stringify(body)}`);
  return body;
}

const fetchAll = async (url: string, player: Player, paths: string[]) =>
  Object.fromEntries(await Promise.all(paths.map(async (path) => [path, await fetchAs(url, player, path)])));

const drawingIds = (view: unknown) =>
  [...JSON.stringify(view ?? null).matchAll(/"drawing":"([^"]+)"/g)].map(([, id]) => id);

/** The attachments that a member's view names, by id. */
export async function drawingsOf(url: string, player: Player) {
  const read = async (id: string) => [id, await fetchAs(url, player, `attachments/${id}`)];
  return Object.fromEntries(await Promise.all(drawingIds(player.room.match?.view).map(read)));
}

/** The answers, by path, that make up a room's history, season and phrases. */
async function pastOf(url: string, host: Player) {
  const { entries } = await fetchAs(url, host, 'history');
  const opened = await fetchAll(
    url,
    host,
    entries.map(({ id }) => `history/${id}`),
  );
  const paths = [
    'history',
    ...(host.room.game === 'last-laugh' ? ['phrases/last-laugh'] : []),
    ...entries.flatMap(({ id, hasSave }) => (hasSave ? `history/${id}/save` : [])),
    ...Object.values(opened).flatMap(({ view }) => drawingIds(view).map((id) => `attachments/${id}`)),
    ...new Set(entries.map(({ game }) => `season?game=${game}`)),
  ];
  const answers = { ...opened, ...(await fetchAll(url, host, paths)) };
  // Whether an evening is still going on depends on the day that it is asked.
  for (const answer of Object.values(answers)) delete answer.evening?.ongoing;
  return answers;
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
    answers: await pastOf(url, host),
  };
}
