import { complain } from '../../../../shared/protocol/errors.ts';
import type { GameEvent, Move, Options } from '../../../../shared/games/index.ts';
import { ranking } from '../../../../shared/games/pass-the-picture/ranking.ts';
import { paces } from '../../../../shared/games/pass-the-picture/paces.ts';
import { isCrowd } from '../../../../shared/games/pass-the-picture/tasks.ts';
import type { Page } from '../../../../shared/games/pass-the-picture/schemas.ts';
import type { Outcome, Waiting } from '../../../../shared/protocol/room.ts';
import type { Reading } from '../../questions.ts';
import { isolate } from '../../sanitise.ts';
import { count, listOf, namesOrCount, wholeNumber, wordWinners } from '../../wording.ts';
import { onlyInARoom, readSetting } from '../party-games.ts';
import type { Scene, TerminalGame } from '../terminal-game.ts';

type Id = 'pass-the-picture';

function tellPage({ seat, text, hidden, stars }: Page, place: number, { name, paint }: Scene<Id>): string {
  const content = hidden ? '(hidden by the host)' : text === undefined ? '(a drawing)' : paint('bold', isolate(text));
  return `  ${place + 1}. ${name(seat)}: ${content}${stars > 0 ? ` [${count(stars, 'star')}]` : ''}`;
}

function tellYetToStar({ match, name }: Scene<Id>): string[] {
  const { reveal, yetToStar = [] } = match.view;
  if (!reveal?.whole) return [];
  return [
    yetToStar.length > 0 ? `Yet to give a star: ${namesOrCount(yetToStar.map(name))}.` : 'Everyone has given a star.',
  ];
}

function describe(event: GameEvent<Id>, scene: Scene<Id>): string[] {
  const { room, match, name, paint } = scene;
  if (isCrowd(room.seats.length) && (event.type === 'handed-in' || event.type === 'starred')) return [];
  if (event.type === 'handed-in') return [paint('dim', `${name(event.seat)} has handed in.`)];
  if (event.type === 'starred') return [paint('dim', `${name(event.seat)} gives a star.`), ...tellYetToStar(scene)];
  if (event.type === 'turns-pages') return [`${name(event.seat)} turns the pages now.`];
  if (event.type === 'hidden') return [`The host has hidden page ${event.page + 1}.`];
  if (event.type === 'uses-words') return ['A terminal cannot draw, so you take part by writing.'];
  // A book's first page comes with a new decision, so `draw` shows it.
  if (event.type !== 'shown' || event.page === 0) return [];
  const book = match.view.books.find(({ starter }) => starter === event.starter);
  const page = book?.pages[event.page];
  return page
    ? [tellPage(page, event.page, scene)]
    : ['That is the whole book. Type star and the number of the best page.', ...tellYetToStar(scene)];
}

function draw(scene: Scene<Id>, afresh: boolean): string[] {
  const { match, name, paint } = scene;
  const { phase, round, rounds, books, reveal } = match.view;
  if (phase === 'closing') return [paint('yellow', 'Time is up!')];
  if (phase === 'working') return ['', paint('bold', `== Round ${round + 1} of ${rounds} ==`)];
  if (!reveal || !books[0]) return [];
  // A page that turns by itself opens a decision, and `describe` has shown it.
  if (!afresh && (reveal.whole || books[0].pages.length > 1)) return [];
  const title = paint('bold', `== Book ${reveal.book + 1} of ${reveal.books}, by ${name(books[0].starter)} ==`);
  return ['', title, ...books[0].pages.map((page, place) => tellPage(page, place, scene)), ...tellYetToStar(scene)];
}

function ask(_: Waiting<Id>, { room, match: { view, deadline }, paint }: Scene<Id>): string[] {
  const { given, offers = [] } = view.hand ?? {};
  if (view.reveal) {
    const isFirst = view.books[0]?.pages.length === 1 && !view.reveal.whole;
    const turnsItself = deadline && isCrowd(room.seats.length);
    return isFirst || !turnsItself ? [paint('dim', 'You turn the pages of this book: press Enter for each.')] : [];
  }
  if (given?.text) return ['Say this in other words:', `  ${paint('bold', isolate(given.text))}`];
  const menu = offers.map(({ text }, place) => `  ${place + 1}. ${text}`);
  return ['Start a book. Write a phrase, or type the number of one of these:', ...menu];
}

function read(answer: string, { moves }: Waiting<Id>, _: Scene<Id>, line = answer): Reading<Move<Id>> {
  const turn = moves.find(({ type }) => type === 'turn-page');
  if (turn) return answer === '' ? { value: turn } : { complaint: 'That is not a command. Type help for them.' };
  if (answer === '') return { complaint: 'Type a phrase, or skip to leave the page empty.' };
  const offers = moves.filter(({ type }) => type === 'take');
  const taken = offers[(wholeNumber(answer, [1, offers.length]) ?? 0) - 1];
  return { value: taken ?? { type: 'write', text: line } };
}

function verdict({ winners }: Outcome, { match, name, paint }: Scene<Id>): string[] {
  return [
    '',
    ...ranking(match.view.stars, match.resigned).map(
      ({ seat, count: stars, hasLeft }) =>
        `  ${name(seat)}: ${count(stars, 'star')}${hasLeft ? ' (left early, so cannot win)' : ''}`,
    ),
    paint('bold', wordWinners(winners.map(name))),
  ];
}

function story(scene: Scene<Id>): string[] {
  return scene.match.view.books.flatMap(({ starter, pages }) => [
    '',
    scene.paint('bold', `== The book of ${scene.name(starter)} ==`),
    ...pages.map((page, place) => tellPage(page, place, scene)),
  ]);
}

function bookOnShow({ match: { view } }: Scene<Id>) {
  return (view.reveal && view.books[0]) ?? complain('illegal', 'No book is being shown.');
}

function pageNamed(typed: string, scene: Scene<Id>): number {
  const { length } = bookOnShow(scene).pages;
  return (wholeNumber(typed, [1, length]) ?? complain('invalid', `Name a page from 1 to ${length}.`)) - 1;
}

function turnPage(_: string, scene: Scene<Id>): Move<Id> {
  const { length } = bookOnShow(scene).pages;
  return { type: 'turn-page', page: scene.match.view.reveal?.whole ? length : length - 1 };
}

function hide(typed: string, scene: Scene<Id>): Move<Id> {
  const page = pageNamed(typed, scene);
  return { type: bookOnShow(scene).pages[page]?.hidden ? 'unhide' : 'hide', page };
}

function readOption(name: string, typed: string): Options<Id> {
  if (name === 'pace') return { pace: readSetting(name, typed, paces) };
  return { picturesOnly: readSetting(name, typed, { on: true, off: false }) === 'on' };
}

function whoIsCutShort({ match, isHost, name }: Scene<Id>): string[] {
  if (!isHost || match.view.phase !== 'working') return [];
  const names = match.waiting.map(({ seat }) => name(seat));
  return [`Still working: ${listOf(names, 'and')}. Each page is handed in as it stands.`];
}

const game: TerminalGame<Id> = {
  about: 'Draw, describe and pass it on. Each player needs a device, so it is played in a room.',
  ...onlyInARoom('Pass the Picture'),

  howToPlay:
    'Books pass from player to player. You are handed the latest phrase in each, to say in other words. ' +
    'Then the books are shown, and the most stars win. While you are asked for a phrase, ' +
    'put a slash before a command of several words: /say hello.',

  showsTimeUp: true,
  describe,
  draw,
  ask,
  read,
  takesText: ({ moves }) => moves.some(({ type }) => type === 'write'),
  takesUnsentText: ({ match: { view } }) => view.phase === 'closing' && view.hand?.writer === true,
  automatic: ({ match: { view } }) =>
    view.hand?.writer === false && view.phase !== 'closing' ? { type: 'use-words' } : undefined,
  extras: [
    { usage: 'skip', about: 'leave your page empty', move: () => ({ type: 'skip' }) },
    { usage: 'rewrite', about: 'take back the page that you handed in', move: () => ({ type: 'take-back' }) },
    {
      usage: 'star PAGE',
      about: 'give, move or take back your star',
      move: (typed, scene) => ({ type: 'star', page: pageNamed(typed, scene) }),
    },
    { usage: 'turn', about: "turn the page, as the book's starter or the host", move: turnPage },
    { usage: 'hide PAGE', about: 'hide a page or show it again, as the host', move: hide },
    {
      usage: 'end-round',
      about: 'end the round for everyone, as the host',
      move: () => ({ type: 'end-round' }),
      consequences: whoIsCutShort,
    },
    {
      usage: 'end-reveal',
      about: 'count the stars now, as the host of more than 12 players',
      move: () => ({ type: 'end-reveal' }),
      consequences: ({ isHost, match }) =>
        isHost && match.view.reveal ? ['The remaining books get no stars. They can be read in the history.'] : [],
    },
  ],
  verdict,
  story,

  options: ['pace', 'pictures-only'],
  readOption,
};

export default game;
