import { isDeepStrictEqual } from 'node:util';
import { idsIn } from '../../server/engine/attachments.ts';
import { tagOf } from '../../server/engine/tag.ts';
import { contentsId, keeperId, pageId, pageNumberOf, readContents, rowsOf } from '../../server/rooms/history/stored.ts';
import { findReceipt } from '../../server/rooms/model/receipts.ts';
import type { RoomState } from '../../server/rooms/model/state.ts';
import type { RoomService } from '../../server/rooms/service.ts';
import { hasEnded } from '../../server/rooms/tournament/current.ts';
import type { Store } from '../../server/store/store.ts';
import { Refusal } from '../../shared/protocol/errors.ts';
import type { Membership } from '../../shared/protocol/routes.ts';
import type { Sent } from './checks.ts';
import type { World } from './world.ts';

/** The first state that has an entry. */
const endOf = (states: RoomState[], id: string) => states.find(({ history }) => history.lastId >= Number(id))!;

function nameOf(states: RoomState[], id: string): string | undefined {
  const row = states.flatMap(({ history }) => history.latest.rows).find((each) => each.id === id);
  return row && `${row.kind} ${row.number}`;
}

/** What stands finished in a state, and what is being played. It goes by the matches, and not by their entries. */
function survey({ tables, tournament }: RoomState, before: RoomState | undefined): Map<string, boolean> {
  if (!tournament) {
    const { match } = tables[0];
    return new Map(match && !match.unscored ? [[`match ${match.number}`, match.facts.outcome !== null]] : []);
  }
  const earlier = before?.tournament?.number === tournament.number ? before.tournament.games : [];
  return new Map([
    // A game that is played again is a new match.
    ...earlier.map(({ match }) => [`match ${match}`, false] as const),
    ...tournament.games.map(
      ({ match, winners, ending }) =>
        [`match ${match}`, match !== undefined && winners !== null && ending !== 'unfinished'] as const,
    ),
    [`tournament ${tournament.number}`, hasEnded(tournament)],
  ]);
}

/** In every commit the history has as many entries as have finished, and at the end it has those and nothing else. */
export async function checkEntries(world: World, store: Store, states: RoomState[], sent: Sent[]): Promise<void> {
  const finished = new Set<string | undefined>();
  const deleted = new Set<string | undefined>();
  const deletions = sent.flatMap(({ member, intent }) =>
    intent.type === 'delete-history' ? { member, ...intent } : [],
  );
  const standing = () => [...finished].filter((name) => !deleted.has(name));
  for (const [index, room] of states.entries()) {
    for (const { member, id, entry } of deletions) {
      if (findReceipt(room, member, tagOf(id)) === room.seq) deleted.add(nameOf(states, entry));
    }
    for (const [name, isOver] of survey(room, states[index - 1])) {
      if (isOver) finished.add(name);
      else for (const names of [finished, deleted]) names.delete(name);
    }
    const { entries } = room.history;
    world.require(
      entries === standing().length,
      () => `${room.code} at seq ${room.seq}: ${entries} entries for ${standing()}`,
    );
  }

  const { code, history, tables } = states.at(-1)!;
  const from = { read: (id: string) => store.attachment(code, id) };
  const listed: string[] = [];
  const needed = [
    ...Array.from({ length: pageNumberOf(history.lastId) }, (_, number) => pageId(history, number)),
    ...tables.flatMap(({ match }) => Object.keys(match?.attachments ?? {})),
  ];
  for await (const row of rowsOf(history, from)) {
    const { attachmentIds = [] } = await readContents(row, from);
    listed.push(`${row.kind} ${row.number}`);
    needed.push(contentsId(row), ...attachmentIds, ...attachmentIds.map(keeperId));
  }
  world.require(
    isDeepStrictEqual(listed.sort(), standing().sort()),
    () => `${code} lists ${listed}, not ${standing()}`,
  );
  const stored = (await store.loadWithAttachmentIds(code))!.attachmentIds;
  world.require(isDeepStrictEqual(stored.sort(), needed.sort()), () => `${code} stores ${stored}, and needs ${needed}`);
}

function mayOpen(room: RoomState, ended: RoomState, member: string, entry: string, hasAttachments: boolean): boolean {
  const present = ended.players.filter(
    ({ left, formerMembers = [] }) => !left || ended.members.some(({ id }) => formerMembers.includes(id)),
  );
  const wasThere = (device: string) =>
    room.players.some(({ id, member, left }) => member === device && !left && present.some((then) => then.id === id));
  const { shown, privateUpTo = 0 } = room.history;
  const isShown = shown?.entry === entry || (!!shown?.album && hasAttachments && wasThere(room.owner));
  const opener = room.members.find(({ id }) => id === member)?.openedBy ?? member;
  const isShared = room.settings.shareHistory && Number(entry) > privateUpTo;
  return isShared || wasThere(opener) || (isShown && shown.tvs.includes(member));
}

/** Lists the history, and opens an entry and one of its attachments. Each is given just if the member may have it. */
export async function browse(world: World, service: RoomService, who: Membership, states: RoomState[]): Promise<void> {
  const { code, token, member } = who;
  const since = states.length - 1;
  const codeOf = (error: unknown) => (error instanceof Refusal ? error.code : Promise.reject(error));
  const page = await service.history(code, token).catch(codeOf);
  const entry = typeof page === 'string' ? undefined : world.pick(page.entries);
  if (!entry) return;
  const opened = await service.entry(code, token, entry.id).catch(codeOf);
  if (typeof opened === 'string' && opened !== 'forbidden') return;
  const [attachment] = typeof opened === 'string' || !entry.attachments ? [] : idsIn(opened.view);
  const fetched = attachment && (await service.attachment(code, token, attachment).then(() => 'ok', codeOf));

  // The room may have changed meanwhile, so the answer has to fit one of the states since.
  const window = states.slice(since);
  const rights = window.map((room) => mayOpen(room, endOf(states, entry.id), member, entry.id, !!entry.attachments));
  const isMember = window.every((room) => room.members.some(({ id }) => id === member));
  const describe = () => `${member} got ${JSON.stringify([opened, fetched])} for entry ${entry.id} of ${code}`;
  world.require(!isMember || rights.includes(opened !== 'forbidden'), describe);
  world.require(fetched !== 'forbidden' || window.length > 1, describe);
  world.browsed.add(opened === 'forbidden' ? 'forbidden' : fetched === 'ok' ? 'attachment' : 'opened');
}
