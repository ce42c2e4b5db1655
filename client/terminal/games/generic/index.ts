import { complain } from '../../../../shared/protocol/errors.ts';
import type { PluginId } from '../../../../shared/games/catalogue.ts';
import { formOf, valueIn } from '../../../../shared/games/form.ts';
import { rowsIn } from '../../../../shared/games/grid.ts';
import { eventLabelOf } from '../../../../shared/games/labels.ts';
import { layOutView } from '../../../../shared/games/layout.ts';
import type { PluginInfo } from '../../../../shared/games/plugin.ts';
import { sanitise } from '../../sanitise.ts';
import { listOf, wordWinners, wrap } from '../../wording.ts';
import { drawBoard } from './board.ts';
import { listMoves, movesOnBoard, namesIn, optionalMoves, readMove } from './moves.ts';
import { botNames, readBot } from './bots.ts';
import { drawFields } from './view.ts';
import type { Flag, Lineup, Scene, Setup, TerminalGame } from '../terminal-game.ts';

function readOption(info: PluginInfo, name: string, typed: string) {
  const form = formOf(info.options);
  const field = form.find((each) => each.name.toLowerCase() === name.trim().toLowerCase());
  const names = listOf(
    form.map((each) => each.name),
    'and',
  );
  return field ? { [field.name]: valueIn(field, typed) } : complain('invalid', `The options are ${names}.`);
}

function flagsOf(info: PluginInfo): Flag[] {
  const { open, seats, bots, options } = info;
  const names = formOf(options).map(({ name }) => name);
  const players: Flag = { usage: '--players <number>', about: 'people at this keyboard', range: [1, seats.max] };
  const botCount: Flag = {
    usage: '--bots <number>',
    about: 'bots, seated after the people',
    range: [0, seats.max - 1],
  };
  const vs: Flag = { usage: '--vs <bot>', about: `which bot (${bots[0]} unless given)`, choices: botNames(info) };
  const set: Flag = { usage: '--set <name=value,...>', about: `the game's options: ${listOf(names, 'and')}` };
  return [...(open ? [players] : []), ...(bots.length > 0 ? [botCount, vs] : []), ...(names.length > 0 ? [set] : [])];
}

function setUp(info: PluginInfo, { flags }: Setup): Lineup<PluginId> {
  const { title, open, seats } = info;
  const seed = flags.seed === undefined ? {} : { seed: Number(flags.seed) };
  const [kind] = info.bots;
  function newBot() {
    const reading = readBot(info, String(flags.vs ?? ''));
    return 'value' in reading ? { ...reading.value, ...seed } : complain('invalid', reading.complaint);
  }
  if (!open && !kind && seats.min > 1) {
    complain('invalid', `${title} has secrets and no bots, so each player needs a device. Run parlour serve.`);
  }
  const people = Number(flags.players ?? (kind ? 1 : seats.min));
  const bots = Number(flags.bots ?? (kind ? Math.max(seats.min - people, flags.vs ? 1 : 0) : 0));
  if (people + bots < seats.min || people + bots > seats.max) {
    complain('invalid', `${title} takes ${seats.min} to ${seats.max} players, people and bots together.`);
  }
  const settings = typeof flags.set === 'string' ? flags.set.split(/,(?=\s*\w+=)/) : [];
  const options = settings.flatMap((setting) => {
    const [name = '', ...value] = setting.split('=');
    return Object.entries(readOption(info, name, value.join('=')));
  });
  return {
    players: Array.from({ length: people + bots }, (_, seat) =>
      kind && seat >= people ? { bot: newBot() } : { name: `Player ${seat + 1}` },
    ),
    options: Object.fromEntries(options),
  };
}

function draw(info: PluginInfo, scene: Scene<PluginId>, afresh: boolean): string[] {
  const { match, mine, paint, width, name } = scene;
  // Between a player's own turns the events tell the story, and the whole view each time would bury it.
  const isBetweenTurns = mine.length > 0 && !match.outcome && !match.waiting.some(({ seat }) => mine.includes(seat));
  if (isBetweenTurns && !afresh && match.events.length > 0) return [];
  const { gridLayout: grid } = info;
  const cells = grid && rowsIn(match.view, grid.field);
  const offers = match.waiting.find(({ seat }) => mine.includes(seat))?.moves ?? [];
  const board = cells ? drawBoard(cells, grid, movesOnBoard(info, offers, scene), paint) : [];
  const { bySeat, fields } = layOutView(match.view, namesIn(scene), cells && [grid.field]);
  const columns = ['Player', ...(bySeat[0] ?? []).map(({ heading }) => heading)];
  const rows = bySeat.map((facts, seat) => [
    `${name(seat)} ${grid?.pieces?.[seat] ?? ''}`.trim(),
    ...facts.map(({ text }) => text),
  ]);
  const players =
    columns.length > 1 || grid?.pieces
      ? [{ heading: 'Players', layout: { kind: 'table' as const, columns, rows } }]
      : [];
  const optional = listMoves(info, optionalMoves(scene), scene, 'do ');
  const more = optional.length > 0 ? ['If you like:', ...optional] : [];
  return ['', ...drawFields([...players, ...fields], paint, width), ...board, ...more];
}

/** The generic screen. */
export function pluginGame(info: PluginInfo): TerminalGame<PluginId> {
  return {
    about: info.description ?? info.title,
    examples: [''],
    flags: flagsOf(info),
    setUp: (setup) => setUp(info, setup),
    howToPlay: [
      ...info.rules,
      `To move, type the ${info.gridLayout ? 'cells or the ' : ''}number of one of the moves that are listed.`,
    ].join(' '),

    describe: (event, scene) => wrap(sanitise(eventLabelOf(event, info.eventLabels, namesIn(scene))), scene.width),
    draw: (scene, afresh) => draw(info, scene, afresh),
    ask: ({ seat, moves }, scene) => [
      scene.paint('bold', scene.mine.length > 1 ? `Your move, ${scene.name(seat)}:` : 'Your move:'),
      ...listMoves(info, moves, scene),
    ],
    read: (answer, { moves }, scene, line = answer) => readMove(info, moves, line, scene),
    extras: [
      {
        usage: 'do NUMBER',
        about: 'make one of the moves that nobody waits for, if any are listed',
        move(typed, scene) {
          if (optionalMoves(scene).length === 0) complain('illegal', 'There is no such move just now.');
          const reading = readMove(info, optionalMoves(scene), typed, scene);
          return 'value' in reading ? reading.value : complain('invalid', reading.complaint);
        },
      },
    ],
    verdict: ({ winners }, { paint, name }) => [paint('bold', wordWinners(winners.map(name)))],

    readBot: (words) => readBot(info, words),
    options: formOf(info.options).map(({ name }) => name.toLowerCase()),
    readOption: (name, typed) => readOption(info, name, typed),
  };
}
