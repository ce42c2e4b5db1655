import { complain } from '../../../../shared/protocol/errors.ts';
import type { GameEvent, Move } from '../../../../shared/games/index.ts';
import { CHEGG_PRICE, choiceIds, isEnding } from '../../../../shared/games/quest/names.ts';
import { choiceProse, tellResult, tellScene } from '../../../../shared/games/quest/prose.ts';
import { recap, tellBallot, tellVerdict } from '../../../../shared/games/quest/recap.ts';
import { MOST_NAMED, votesCast, votesFor } from '../../../../shared/games/quest/votes.ts';
import type { Outcome, Waiting } from '../../../../shared/protocol/room.ts';
import type { Reading } from '../../questions.ts';
import { isolate } from '../../sanitise.ts';
import { readName } from '../../read-name.ts';
import { listOf, plainAnswer, wrap } from '../../wording.ts';
import { say } from './english.ts';
import type { Lineup, Scene, Setup, TerminalGame } from '../terminal-game.ts';

type Id = 'quest';

const isParty = ({ room }: Scene<Id>) => room.seats.length > 1;
const isCrowd = ({ room }: Scene<Id>) => room.seats.length > MOST_NAMED;

const ballotLine = (seat: number, choice: string, { name, match }: Scene<Id>) =>
  tellBallot(say, match.view.scene, choice, name(seat));

function describe(event: GameEvent<Id>, scene: Scene<Id>): string[] {
  const { paint, name, width } = scene;
  if (event.type === 'voted') return isCrowd(scene) ? [] : [paint('dim', ballotLine(event.seat, event.choice, scene))];
  const { deed, ballots } = event;
  const labelOf = (choice: string) => choiceProse(say, deed, choice).label;
  const votes =
    isCrowd(scene) || event.watcherVotes
      ? choiceIds.flatMap((id) => (votesFor(id, event) > 0 ? `${labelOf(id)}: ${votesFor(id, event)}` : []))
      : ballots.flatMap((ballot, seat) => (ballot ? `${name(seat)}: ${labelOf(ballot)}` : []));
  const decided = [
    tellVerdict(say, event, name),
    ...(votesFor(deed.choice, event) < votesCast(event) ? [`(${votes.join(', ')})`] : []),
  ];
  const result = tellResult(say, deed);
  const style = deed.hurt && deed.loot === undefined ? 'red' : 'green';
  return [
    ...(isParty(scene) || event.watcherVotes ? wrap(decided.join(' '), width).map((line) => paint('cyan', line)) : []),
    ...(result ? wrap(result, width).map((line) => paint(style, line)) : []),
  ];
}

function passage({ match: { view }, paint, width }: Scene<Id>): string[] {
  const text = tellScene(say, view, isolate(view.hero), view.last?.deed);
  return [paint('bold', `== ${say(`quest.${view.scene}.title`)} ==`), ...wrap(text, width), ''];
}

function standing({ match: { view }, paint }: Scene<Id>): string[] {
  const { hero, health, gold, weapon, enemy } = view;
  const status = `${isolate(hero)}: health ${health}, gold ${gold}/${CHEGG_PRICE}, ${weapon ?? 'no weapon'}`;
  if (!enemy) return [status];
  const name = say(`quest.${enemy.id}.name`);
  const bar = paint('red', '#'.repeat(enemy.health)) + paint('dim', '.'.repeat(enemy.fullHealth - enemy.health));
  const tell = paint(enemy.tell === 'smash' ? 'yellow' : 'cyan', say(`quest.${enemy.id}.${enemy.tell}`));
  return [status, `${name}: health ${enemy.health}/${enemy.fullHealth} [${bar}]`, tell];
}

function draw(scene: Scene<Id>, afresh: boolean): string[] {
  const { view } = scene.match;
  const isNew = afresh || isEnding(view.scene) || view.last?.deed.scene !== view.scene;
  const votes = view.ballots.flatMap((ballot, seat) =>
    afresh && ballot && !isCrowd(scene) ? ballotLine(seat, ballot, scene) : [],
  );
  const { audienceMoves } = scene.match;
  const offer = audienceMoves ? [...menuOf(audienceMoves, scene), 'You can vote too: type vote and a number.'] : [];
  return ['', ...(isNew ? passage(scene) : []), ...standing(scene), ...votes, ...offer];
}

function menuOf(moves: Move<Id>[], { match, paint }: Scene<Id>): string[] {
  return moves.map(({ choice }, index) => {
    const { label, note } = choiceProse(say, match.view, choice);
    return `  ${index + 1}. ${paint('bold', label)}${note ? paint('dim', ` (${note})`) : ''}`;
  });
}

function ask({ seat, moves }: Waiting<Id>, scene: Scene<Id>): string[] {
  const { mine, name } = scene;
  const menu = menuOf(moves, scene);
  return mine.length > 1 && moves.length > 1 ? [`${name(seat)}, your vote?`, ...menu] : menu;
}

function read(answer: string, { moves }: Pick<Waiting<Id>, 'moves'>, { match }: Scene<Id>): Reading<Move<Id>> {
  const [only] = moves;
  if (only && moves.length === 1 && answer === '') return { value: only };
  const labelOf = (choice: string) => choiceProse(say, match.view, choice).label.toLowerCase();
  const byName = moves.filter(({ choice }, index) =>
    [String(index + 1), choice, choice.replace('-', ' '), labelOf(choice)].includes(answer),
  );
  const byStart = moves.filter(({ choice }) => answer !== '' && choice.startsWith(answer));
  const value = byName[0] ?? (byStart.length === 1 ? byStart[0] : undefined);
  const allowed = moves.map(({ choice }, index) => `${index + 1} (${labelOf(choice)})`);
  return value ? { value } : { complaint: `That is not one of the choices. Type ${listOf(allowed, 'or')}.` };
}

function voteAsWatcher(typed: string, scene: Scene<Id>): Move<Id> {
  const moves = scene.match.audienceMoves ?? complain('illegal', 'That is for watchers, while there is a vote.');
  const reading = read(plainAnswer(typed), { moves }, scene);
  return 'value' in reading ? reading.value : complain('invalid', reading.complaint);
}

function verdict({ winners }: Outcome, { match, mine, paint, width }: Scene<Id>): string[] {
  const hasResigned = mine.length > 0 && mine.every((seat) => match.resigned?.includes(seat));
  const { rank, figures, ideas } = recap(say, match.view);
  const sums = figures.map(({ label, value }) => `${label}: ${value}.`).join(' ');
  return [
    `Your title: ${paint('bold', rank)}`,
    ...wrap(sums, width),
    ...wrap(ideas.join(' '), width).map((line) => paint('dim', line)),
    '',
    winners.length > 0 && !hasResigned ? paint('green', 'You Win!!') : paint('red', 'Game Over'),
  ];
}

function story({ match: { view }, paint, width }: Scene<Id>): string[] {
  return view.journal.flatMap((chapter, place) => [
    '',
    paint('bold', `== ${say(`quest.${chapter.scene}.title`)} ==`),
    ...wrap(
      `${tellScene(say, chapter, isolate(view.hero), view.journal[place - 1])} ${tellResult(say, chapter)}`.trim(),
      width,
    ),
  ]);
}

async function setUp({ flags, ask }: Setup): Promise<Lineup<Id>> {
  const given = typeof flags.hero === 'string' ? readName(flags.hero) : undefined;
  if (given && 'complaint' in given) complain('invalid', `--hero: ${given.complaint}`);
  const hero = given?.value ?? (await ask(['What is your name, hero?'], readName));
  return { players: [{ name: hero }], options: { hero } };
}

const game: TerminalGame<Id> = {
  about: 'Escape the dungeon, find 50 gold and finish your homework.',
  examples: ['--seed 7', '--hero Ada'],
  flags: [{ usage: '--hero <name>', about: 'the name of the hero, asked for unless given' }],
  setUp,

  howToPlay:
    'Find 50 gold to buy Chegg. Type a choice by its number or its word; Enter takes an only choice. ' +
    'An enemy gives away its next move: defend against a big blow, and you get a free hit.',

  describe,
  draw,
  ask,
  read,
  extras: [{ usage: 'vote CHOICE', about: 'vote as a watcher, or change that vote', move: voteAsWatcher }],
  verdict,
  story,

  options: ['hero'],
};

export default game;
