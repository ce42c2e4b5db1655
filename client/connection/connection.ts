import { Manager } from 'socket.io-client';
import { clientReason } from '../../shared/text/client-reason.ts';
import type { Problem } from '../../shared/protocol/errors.ts';
import type { Membership } from '../../shared/protocol/routes.ts';
import type { IntentBody } from '../../shared/protocol/intents.ts';
import { limits } from '../../shared/limits.ts';
import type { Answer, Chat, Messages, Scoreboard, Welcome } from '../../shared/protocol/messages.ts';
import type { Room } from '../../shared/protocol/room.ts';
import type { Tournament, Wall } from '../../shared/protocol/tournament.ts';
import { followView } from './patched-view.ts';
import { makeSecret } from './secret.ts';
import { rotateTransports, transportOptions } from './transports.ts';

/** `waiting`: connected, but the server cannot store moves just now. */
export type LinkState = 'connecting' | 'online' | 'reconnecting' | 'waiting';

export interface RoomListener {
  /** `first` marks the first room of a connection, which stands even if its `seq` has gone back. */
  room(room: Room, first: boolean): void;
  /** Starts each connection, and is followed by the recent chat again. */
  welcome?(welcome: Welcome): void;
  chat?(chat: Chat): void;
  scoreboard?(scoreboard: Scoreboard): void;
  /** Comes before the `room` that goes with it. */
  tournament?(tournament: Tournament | null): void;
  /** Every table's board, for a TV in a tournament. Empty otherwise. */
  wall?(wall: Wall): void;
  /** `problem` is the server's, when it gave one. */
  link?(state: LinkState, problem?: Problem): void;
  /** The room is gone, this member is no longer in it, or it has too many sockets. Nothing follows. */
  ended(problem: Problem): void;
}

export interface Connection {
  /** Sends the intent again and again, under one id, until it is accepted or refused. Never rejects. */
  send(intent: IntentBody): Promise<Answer>;
  /** Checks the link at once, for when a device wakes or its network returns. */
  wake(): void;
  /** Says whether the page is out of view, in which case the server pushes its turns. */
  setHidden(hidden: boolean): void;
  close(): void;
}

const ANSWER_TIMEOUT_MS = 5000;
const WAKE_TIMEOUT_MS = 2000;
/** During a match, a link that has been silent for this long is checked. */
const SILENCE_MS = 9000;
const RETRY_MS = 1000;
/** Room for what Socket.IO wraps an intent in, and for `sentAfter`. */
const ENVELOPE_BYTES = 96;

/** The server would close the socket on it, and so be sent it again for ever. */
const isTooLarge = (intent: object) =>
  new TextEncoder().encode(JSON.stringify(intent)).length + ENVELOPE_BYTES > limits.messageBytes;

export function connect(
  server: string,
  { code, token }: Membership,
  listener: RoomListener,
  proxyHeaders?: Record<string, string>,
): Connection {
  const { origin, pathname } = new URL(server);
  let hidden = false;
  /** As the last handshake had it. */
  let saidHidden = false;
  const manager = new Manager(origin, {
    path: `${pathname.replace(/\/$/, '')}/socket.io`,
    extraHeaders: proxyHeaders,
    ...transportOptions,
    timeout: ANSWER_TIMEOUT_MS,
    reconnectionDelay: 250,
    reconnectionDelayMax: 2000,
  });
  const socket = manager.socket('/', {
    auth: (give) => give({ code, token, patches: true, probes: true, hidden: (saidHidden = hidden) }),
  });
  const unanswered = new Map<IntentBody & { id: string; sentAfter?: number }, (answer: Answer) => void>();
  let seq: number | undefined;
  let follow = followPatches();
  let isPlaying = false;
  let closed: Problem | undefined;
  let retry: ReturnType<typeof setTimeout> | undefined;
  let silence: ReturnType<typeof setTimeout> | undefined;

  function close(problem: Problem) {
    closed = problem;
    clearTimeout(retry);
    socket.disconnect();
    for (const [intent, settle] of unanswered) {
      // Leaving ends the membership, which may be noticed before the answer arrives.
      const left = intent.type === 'leave' && problem.code === 'unauthorized';
      settle(left ? { ok: true, seq: seq ?? 0 } : { ok: false, error: problem });
    }
    unanswered.clear();
  }

  function end(problem: Problem) {
    if (closed) return;
    close(problem);
    listener.ended(problem);
  }

  /** The stock client gives up after a refused handshake, or when the server drops it. */
  function reconnectSoon() {
    clearTimeout(retry);
    if (closed || socket.active) return;
    retry = setTimeout(() => socket.active || socket.connect(), RETRY_MS * (0.5 + Math.random()));
  }

  /** Silence means a dead link, which the heartbeat would take far longer to notice. */
  function dropIfStill(id: string | undefined) {
    if (socket.connected && socket.id === id) socket.disconnect().connect();
  }

  function probe(timeoutMs: number) {
    const { id } = socket;
    socket.timeout(timeoutMs).emit('probe', (late: Error | null) => (late ? dropIfStill(id) : heard()));
  }

  function heard() {
    clearTimeout(silence);
    silence = setTimeout(() => isPlaying && probe(ANSWER_TIMEOUT_MS), SILENCE_MS);
  }

  /** One at a time: a room remembers only a member's last few ids, so later intents must not overtake a repeat. */
  function emitOldest() {
    const { id } = socket;
    const [intent] = unanswered.keys();
    if (!socket.connected || !intent || seq === undefined) return;
    const message = { ...intent };
    // For a repeat. The member's other devices may by then have made the room forget this id.
    intent.sentAfter ??= seq;
    socket.timeout(ANSWER_TIMEOUT_MS).emit('intent', message, (late: Error | null, answer: Answer) => {
      if (late) return dropIfStill(id);
      if (!answer.ok && answer.error.code === 'unavailable') {
        listener.link?.('waiting', answer.error);
        setTimeout(() => socket.id === id && emitOldest(), RETRY_MS);
        return;
      }
      listener.link?.('online');
      unanswered.get(intent)?.(answer);
      unanswered.delete(intent);
      emitOldest();
    });
  }

  function showRoom(room: Room) {
    if (seq !== undefined && room.seq < seq) return;
    const first = seq === undefined;
    seq = room.seq;
    if (first) emitOldest();
    isPlaying = !!room.match && !room.match.outcome;
    listener.room(room, first);
  }

  /** Versions count afresh on each connection. */
  function followPatches() {
    let hasAsked = false;
    return followView({
      view({ scoreboard, tournament, wall = {}, ...room }, changed) {
        hasAsked = false;
        if (changed.includes('tournament')) listener.tournament?.(tournament);
        if (changed.includes('tournament') || changed.includes('wall')) listener.wall?.(wall);
        showRoom(room);
        if (changed.includes('scoreboard')) listener.scoreboard?.(scoreboard);
      },
      gap() {
        if (!hasAsked) socket.emit('resync');
        hasAsked = true;
      },
    });
  }

  rotateTransports(socket, ANSWER_TIMEOUT_MS);
  socket.onAny(heard);
  socket.on('probe', (answer: () => void) => answer());
  socket.on('connect', () => {
    if (hidden !== saidHidden) socket.emit('hidden', hidden);
    listener.link?.('online');
  });
  socket.on('disconnect', () => {
    clearTimeout(silence);
    seq = undefined;
    follow = followPatches();
    if (!closed) listener.link?.('reconnecting');
    reconnectSoon();
  });
  socket.on('connect_error', ({ data }: Error & { data?: Problem }) => {
    if (data && data.code !== 'unavailable' && data.code !== 'rate-limited') return end(data);
    listener.link?.('reconnecting', data);
    reconnectSoon();
  });
  for (const name of ['view', 'patch'] as const) {
    socket.on(name, (version: number, body: object) => follow([name, version, body]));
  }
  socket.on('welcome', (welcome: Welcome) => listener.welcome?.(welcome));
  socket.on('chat', (chat: Chat) => listener.chat?.(chat));
  socket.on('status', ({ available }: Messages['status']) => listener.link?.(available ? 'online' : 'waiting'));
  socket.on('dismissed', end);
  listener.link?.('connecting');

  return {
    send: (body) =>
      new Promise((resolve) => {
        if (closed) return resolve({ ok: false, error: closed });
        const intent = { ...body, id: makeSecret().slice(0, 12) };
        if (isTooLarge(intent)) {
          return resolve({ ok: false, error: { code: 'invalid', ...clientReason('too-long-to-send') } });
        }
        unanswered.set(intent, resolve);
        if (unanswered.size === 1) emitOldest();
      }),
    setHidden(isHidden) {
      hidden = isHidden;
      if (socket.connected) socket.emit('hidden', hidden);
    },
    wake() {
      if (closed) return;
      if (!socket.connected) socket.disconnect().connect();
      else probe(WAKE_TIMEOUT_MS);
    },
    close: () => close({ code: 'unavailable', ...clientReason('connection-closed') }),
  };
}
