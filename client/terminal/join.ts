import { endsMembership, Refusal } from '../../shared/protocol/errors.ts';
import type { Membership } from '../../shared/protocol/routes.ts';
import { createApi } from '../connection/api.ts';
import { connect } from '../connection/connection.ts';
import { converse } from './conversation.ts';
import { keptMemberships } from './kept-memberships.ts';
import { askOn } from './questions.ts';
import { readName } from './read-name.ts';
import { cannotJoin, type RoomLink } from './room-link.ts';
import { Session } from './session.ts';
import { withTerminal, type Terminal } from './terminal.ts';

interface Joining {
  name: string | undefined;
  /** Where memberships are remembered. */
  folder: string;
}

function chooseName(terminal: Terminal): string | Promise<string> {
  const login = readName(process.env.USER ?? process.env.USERNAME ?? '');
  const usual = 'value' in login ? login.value : 'Terminal';
  if (!terminal.interactive) return usual;
  return askOn(terminal, 'aside')([`What is your name? (Enter for ${usual})`], (answer) => readName(answer || usual));
}

async function enter(terminal: Terminal, { server, code, pass, proxyHeaders }: RoomLink, { name, folder }: Joining) {
  const api = createApi(server, proxyHeaders);
  const memberships = keptMemberships(folder);

  async function open(membership: Membership, joinedAs?: string): Promise<Session> {
    const session = await Session.open(terminal, {
      member: membership.member,
      server,
      connect: (listener) => connect(server, membership, listener, proxyHeaders),
      saveFile: (game) => api.save(membership, game),
      results: () => api.results(membership),
      history: {
        page: (before) => api.history(membership, { before }),
        entry: (id) => api.entry(membership, id),
        saveFile: (id) => api.entrySave(membership, id),
        results: (id) => api.entryResults(membership, id),
        zip: () => api.historyZip(membership),
      },
      absent: async () => (await api.preview(code)).absent,
      season: (query) => api.season(membership, query),
      phrases: (game) => api.phrases(membership, game),
      analyse: (game, question) => api.analyse(game, question),
    });
    const own = session.room.members.find(({ id }) => id === membership.member);
    memberships.keep({ server, membership, name: joinedAs ?? own?.name ?? '' });
    return session;
  }

  if (pass) return open(await api.redeemPass(code, pass));
  // A wrong link is better found out before the name is asked for.
  await api.preview(code);
  const kept = memberships.find(server, code, name);
  try {
    if (kept) return await open(kept.membership, kept.name);
  } catch (error) {
    if (!(error instanceof Refusal) || !endsMembership(error)) throw error;
    if (kept) memberships.forget(kept.membership);
  }
  const chosen = name ?? (await chooseName(terminal));
  return open(await api.joinRoom(code, { name: chosen }), chosen);
}

export function joinRoom(link: RoomLink, joining: Joining): Promise<void> {
  return withTerminal(async (terminal) => {
    const session = await enter(terminal, link, joining).catch(cannotJoin(link));
    await converse(session);
  });
}
