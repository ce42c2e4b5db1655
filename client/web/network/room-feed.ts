import { signal } from '@preact/signals';
import { endsMembership, complain, type Problem } from '../../../shared/protocol/errors.ts';
import type { Membership } from '../../../shared/protocol/routes.ts';
import type { IntentBody } from '../../../shared/protocol/intents.ts';
import { limits } from '../../../shared/limits.ts';
import { matters } from '../../../shared/protocol/matters.ts';
import type { Chat, Scoreboard, Welcome } from '../../../shared/protocol/messages.ts';
import type { Room } from '../../../shared/protocol/room.ts';
import type { Tournament, Wall } from '../../../shared/protocol/tournament.ts';
import { connect, type LinkState } from '../../connection/connection.ts';
import { withSeen } from '../../connection/seen.ts';
import { forget, keepMembership, keptMemberships } from '../device/memberships.ts';
import { tabStorage } from '../device/storage.ts';
import { onWake } from '../device/wake.ts';
import { showProblem } from '../ui/notices.tsx';
import { messageOf } from '../ui/problem.tsx';
import { syncCookies } from './membership-cookies.ts';
import { createServerClock } from './server-clock.ts';
import { serverAddress } from './server.ts';
import { createSignInCheck } from './sign-in-check.ts';
import { showRoomNames, showScoreNames, withShownName } from '../language/shown-names.ts';

/** Once for each build, so that a cache which keeps serving the old page cannot cause a loop. */
function reloadIfUpgraded({ build }: Welcome) {
  const mine = document.querySelector<HTMLMetaElement>('meta[name=build]')?.content;
  const upgrade = `${mine} ${build}`;
  if (!mine || mine === build || tabStorage.read('upgrade') === upgrade) return;
  tabStorage.write('upgrade', upgrade);
  location.reload();
}

const mattersTo = ({ member }: Membership, room: Room, tournament: Tournament | null) =>
  matters({ ...room, member, inTournament: tournament?.over === false });

function noteMembership(membership: Membership, { members, game, lasting }: Room, matters: boolean) {
  const me = members.find(({ id }) => id === membership.member);
  if (!me) return;
  const before = keptMemberships().find((kept) => kept.membership.token === membership.token);
  keepMembership({ membership, game, name: me.name, tv: !!me.tv, matters });
  if (!before || lasting) void syncCookies(membership.member);
}

/** Several seats were offered the same single move, so whoever was first has done what the others asked for. */
function wasDoneByAnother(intent: IntentBody, { code }: Problem, seen: Room | undefined): boolean {
  const offers = seen?.match?.waiting.map(({ moves }) => JSON.stringify(moves)) ?? [];
  if (intent.type !== 'move' || code !== 'stale' || offers.length < 2) return false;
  return offers.every((offer) => offer === JSON.stringify([intent.move]));
}

/** Takes each room as it arrives, and shows it in its own time. */
interface RoomReceiver {
  /** `first` marks the first room of a connection. */
  receive(room: Room, first: boolean): void;
  latest(): Room | undefined;
  /** The room that is on the screen. */
  shown(): Room | undefined;
  stop(): void;
}

/** One member's stay in a room: the connection, and everything heard over it as signals. */
export function openRoomFeed(membership: Membership, playback: RoomReceiver) {
  const link = signal<{ state: LinkState; reason?: string }>({ state: 'connecting' });
  const ended = signal<Problem>();
  const chat = signal<Chat[]>([]);
  /** The latest message that was not part of the history. */
  const newChat = signal<Chat>();
  const scoreboard = signal<Scoreboard>({ standings: [], results: [] });
  const tournament = signal<Tournament | null>(null);
  const wall = signal<Wall>({});
  const publicUrl = signal(serverAddress);
  const clock = createServerClock();
  const signIn = createSignInCheck();
  let isPastHistory = false;

  const connection = connect(serverAddress, membership, {
    welcome(welcome) {
      reloadIfUpgraded(welcome);
      clock.set(welcome.now);
      publicUrl.value = welcome.publicUrl ?? serverAddress;
      chat.value = [];
    },
    room(sent, first) {
      const room = showRoomNames(sent);
      const before = playback.latest();
      const nameIn = (each?: Room) => each?.members.find(({ id }) => id === membership.member)?.name;
      const mattersIn = (each: Room) => mattersTo(membership, each, tournament.value);
      const isAsNoted =
        room.game === before?.game && nameIn(room) === nameIn(before) && mattersIn(room) === mattersIn(before);
      if (first || !isAsNoted) noteMembership(membership, room, mattersIn(room));
      // The history comes straight after the first room, and every new message after a room of its own.
      isPastHistory = !first;
      playback.receive(room, first);
    },
    chat(message) {
      chat.value = [...chat.value, message].slice(-limits.chatHistory);
      // A private message does not pop up, since a neighbour could read it.
      if (isPastHistory && message.channel === undefined) newChat.value = message;
    },
    scoreboard: (latest) => (scoreboard.value = showScoreNames(latest)),
    tournament: (latest) =>
      (tournament.value = latest && { ...latest, standings: latest.standings.map(withShownName) }),
    wall: (latest) => (wall.value = latest),
    link(state, problem) {
      clock.setStopped(state === 'waiting');
      if (state !== 'reconnecting' || problem) signIn.connected();
      else if (link.value.state === 'reconnecting') void signIn.failedToConnect();
      const reason = problem && messageOf(problem);
      if (state !== link.value.state || reason) link.value = { state, reason };
    },
    ended(problem) {
      if (endsMembership(problem)) forget(membership);
      ended.value = problem;
    },
  });

  connection.setHidden(document.hidden);

  function wake() {
    connection.setHidden(document.hidden);
    if (document.hidden) return;
    connection.wake();
    void clock.check();
  }

  const stopWaking = onWake(wake);
  let isClosed = false;

  /** The last intent sent, until it is answered. */
  let asking: { key: string; answer: Promise<boolean> } | undefined;

  const sendAsSeen = (intent: IntentBody) => connection.send(withSeen(intent, playback.shown()));

  async function sendAndTell(intent: IntentBody) {
    const seen = playback.shown();
    const answer = await sendAsSeen(intent);
    if (answer.ok || wasDoneByAnother(intent, answer.error, seen)) return true;
    if (!isClosed && !ended.value) showProblem(messageOf(answer.error));
    return false;
  }

  return {
    membership,
    link,
    needsSignIn: signIn.isNeeded,
    ended,
    chat,
    newChat,
    scoreboard,
    tournament,
    wall,
    /** The decision now open, which the screen may not have caught up with. */
    openDecision: () => playback.latest()?.match?.decision ?? 0,
    latestRoom: () => playback.latest(),
    publicUrl,
    serverTime: clock.now,
    /** Shows a refusal as a toast. The same intent twice running, with no answer between, is a double tap. */
    send: (intent: IntentBody): Promise<boolean> => {
      const key = JSON.stringify(intent);
      if (asking?.key === key) return asking.answer;
      const answer = sendAndTell(intent).finally(() => {
        if (asking?.answer === answer) asking = undefined;
      });
      asking = { key, answer };
      return answer;
    },
    /** Rejects with a refusal, for a form to show beside its field. */
    submit: async (intent: IntentBody): Promise<void> => {
      const answer = await sendAsSeen(intent);
      if (!answer.ok) complain(answer.error.code, answer.error);
    },
    close() {
      isClosed = true;
      stopWaking();
      playback.stop();
      connection.close();
    },
  };
}

export type RoomFeed = ReturnType<typeof openRoomFeed>;
