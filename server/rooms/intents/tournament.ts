import type { Intent, IntentOf } from '../../../shared/protocol/intents.ts';
import { refuse } from '../../../shared/text/refuse.ts';
import { limits } from '../../../shared/limits.ts';
import type { tournamentIntents } from '../../../shared/protocol/tournament.ts';
import { enter, sitOut } from '../../tournaments/entrants.ts';
import { correct, replay, requirePairing, verdictOf } from '../../tournaments/results.ts';
import { begin, endEarly } from '../../tournaments/rounds.ts';
import { requireOwnEntry } from '../history/access.ts';
import { asNewGame, requireHost, requireHostOfGame, requireHostOver } from '../model/members.ts';
import { addBot, findPlayer, memberOf, requireOwnPlayer } from '../model/players.ts';
import { requireOneSeatEach } from '../model/seats.ts';
import type { RoomState, World } from '../model/state.ts';
import { firstTable, requireNotPlaying, tableAt, withOneTable } from '../model/tables.ts';
import { withRatings } from '../season/seeds.ts';
import { closeTournament, requireTournament, startNextRound, withTournament } from '../tournament/current.ts';
import { fieldOf } from '../tournament/entrants.ts';
import { dropOut, forfeit } from '../tournament/forfeits.ts';
import { bringTo, clearTable, neededAt } from '../tournament/tables.ts';
import { isAbsent } from './absence.ts';
import type { Handler, Handlers } from './handler.ts';
import { requireBotOfGame, sitOutOfMatches } from './seating.ts';

function entrantFor(room: RoomState, id: string) {
  const player = findPlayer(room, id);
  return player && !player.left ? { player: id, name: player.name } : refuse('illegal', 'player-absent');
}

async function start(before: RoomState, intent: IntentOf<'start-tournament'>, world: World): Promise<RoomState> {
  requireNotPlaying(before);
  let room = asNewGame(before);
  const willing = room.players.filter(({ id, left, sitsOut }) => !left && !sitsOut && !isAbsent(before, id, world));
  const ids = [...new Set(intent.players ?? willing.map(({ id }) => id))];
  for (const bot of intent.bots ?? []) {
    const [withBot, id] = addBot(room, requireBotOfGame(room, bot, world));
    room = withBot;
    ids.push(id);
  }
  const entrants = ids.map((id) => entrantFor(room, id));
  const rated = await withRatings(room, entrants, world.attachments);
  const draw = begin({ format: intent.format, rounds: intent.rounds, entrants: rated, game: room.game }, world.dice);
  requireOneSeatEach(room, entrants);
  const {
    auto = false,
    takebacks = false,
    pauseSeconds = limits.roundPauseMs / 1000,
    forfeitSeconds = limits.noShowMs / 1000,
  } = intent;
  const settings = { auto, takebacks, pauseSeconds, forfeitSeconds };
  const lobby = firstTable(room).seats.map(({ player }) => player);
  return { ...withOneTable(room, []), tournament: { ...draw, number: room.seq + 1, settings, lobby } };
}

function asHost<Type extends Intent['type']>(handler: Handler<Type>): Handler<Type> {
  return (room, sender, intent, world) => {
    requireHost(room, sender);
    return handler(room, sender, intent, world);
  };
}

/** Members speak for the players at their own device, and the host for all. */
function spokenFor(room: RoomState, sender: string, player = requireOwnPlayer(room, sender)): string {
  if (memberOf(room, player) !== sender) requireHostOver(room, sender, memberOf(room, player));
  return player;
}

/** A stand-in may forfeit the open game of a host who is away, but not change one of their results. */
function requireSayOver(room: RoomState, sender: string, players: string[]): void {
  requireHostOfGame(room, sender);
  for (const player of players) requireHostOver(room, sender, memberOf(room, player));
}

export const tournaments: Handlers<keyof typeof tournamentIntents> = {
  'start-tournament': asHost((room, _sender, intent, world) => start(room, intent, world)),

  'configure-tournament': asHost((room, _sender, { settings }) => {
    const tournament = requireTournament(room);
    return {
      ...room,
      tournament: { ...tournament, settings: { ...tournament.settings, ...settings }, nextRoundAt: undefined },
    };
  }),

  'next-round': asHost((room, _sender, { after }) => {
    if (after !== undefined && after !== requireTournament(room).round) refuse('stale', 'round-started');
    return startNextRound(room);
  }),

  watch(room, sender, { table }) {
    tableAt(room, table);
    if (room.tables.some((each, number) => number !== table && neededAt(room, each).includes(sender))) {
      refuse('illegal', 'watch-after-own-match');
    }
    return bringTo(room, table, [sender]);
  },

  'show-table': asHost((room, _sender, { table }) => {
    const tournament = requireTournament(room);
    if (table !== null) tableAt(room, table);
    return { ...room, tournament: { ...tournament, shownTable: table ?? undefined } };
  }),

  'sit-out': (room, sender, { player, out = true }) =>
    room.tournament
      ? withTournament(room, (tournament) => sitOut(tournament, spokenFor(room, sender, player), out))
      : sitOutOfMatches(room, spokenFor(room, sender, player), out),

  'leave-tournament': (room, sender, { player }, world) => dropOut(room, spokenFor(room, sender, player), world),

  'join-tournament'(before, sender, intent) {
    const { player, name } = entrantFor(before, spokenFor(before, sender, intent.player));
    const room = withTournament(before, (tournament) => enter(tournament, player, name));
    requireOneSeatEach(room, fieldOf(room));
    return room;
  },

  forfeit: asHost((room, _sender, { game, players }, world) => forfeit(room, game, players, world)),

  replay: asHost((before, sender, { game }) => {
    const { table = 0, players } = requirePairing(requireTournament(before), game);
    requireSayOver(before, sender, players);
    const room = withTournament(before, (tournament) => replay(tournament, game));
    for (const player of players) entrantFor(room, player);
    return clearTable(room, table);
  }),

  correct: asHost(async (room, sender, { game, winners }, { dice, attachments }) => {
    const { players, entry = room.tournament?.entry } = requirePairing(requireTournament(room), game);
    requireSayOver(room, sender, players);
    if (entry !== undefined) await requireOwnEntry(room, sender, entry, attachments);
    const verdict = verdictOf(players, [...new Set(winners)], room.game);
    return withTournament(room, (tournament) => correct(tournament, game, verdict, dice));
  }),

  'end-tournament': asHost((room) => withTournament(room, endEarly)),
  'close-tournament': asHost(closeTournament),
};
