import { complain } from '../../../../shared/protocol/errors.ts';
import { seatsIn } from '../../../../shared/games/wolves-at-the-door/counts.ts';
import { moveNaming } from '../../../../shared/games/wolves-at-the-door/naming.ts';
import { paces } from '../../../../shared/games/wolves-at-the-door/paces.ts';
import type { Event, Move } from '../../../../shared/games/wolves-at-the-door/schemas.ts';
import { seatName } from '../../../../shared/protocol/seats.ts';
import type { Reading } from '../../questions.ts';
import { plainAnswer, wholeNumber, wrap } from '../../wording.ts';
import { onlyInARoom, readSetting } from '../party-games.ts';
import type { TerminalGame } from '../terminal-game.ts';
import {
  namesOf,
  tellCast,
  tellChapter,
  tellEnding,
  tellStory,
  tellVotes,
  tellWolvesLeft,
  type Scene,
} from './narration.ts';
import { tellRole } from './role.ts';

function describe(event: Event, scene: Scene): string[] {
  const { name, paint, mine, match } = scene;
  if (event.type === 'voted') {
    const vote = event.vote === 'abstain' ? 'abstains' : `votes for ${name(event.vote)}`;
    return [paint('dim', `${name(event.seat)} ${vote}.`)];
  }
  const isMe = event.out && mine.includes(event.out.seat) && !match.outcome;
  const advice = 'You are out, and can talk only to others who are. You still win if your side does.';
  return [...tellChapter(event, scene), ...(isMe && event.type !== 'left' ? [advice] : [])];
}

const offersIn = ({ match: { waiting, extraMoves = [], audienceMoves = [] } }: Scene): Move[] => [
  ...[...waiting, ...extraMoves].flatMap(({ moves }) => moves),
  ...audienceMoves,
];

const mayGuess = (scene: Scene) => offersIn(scene).some(({ type }) => type === 'guess');

/** Every living seat is listed for every role, so that the list gives none away. */
function listLiving({ match: { view }, name, width }: Scene): string[] {
  const entries = seatsIn(view).map((seat) => `${seat + 1}. ${name(seat)}`);
  const perLine = Math.max(Math.floor(width / (Math.max(...entries.map(({ length }) => length)) + 3)), 1);
  return entries.flatMap((_, at) => (at % perLine === 0 ? `  ${entries.slice(at, at + perLine).join('   ')}` : []));
}

function draw(scene: Scene, afresh: boolean): string[] {
  const { view } = scene.match;
  const { phase, round, story, votes = [], patience } = view;
  if (phase === 'over') return [];
  if (phase === 'roles') return ['', tellCast(scene)];
  return [
    ...(afresh ? story.slice(-1).flatMap((chapter) => tellChapter(chapter, scene)) : []),
    '',
    scene.paint('bold', `== ${phase === 'night' ? 'Night' : 'Day'} ${round} ==`),
    tellWolvesLeft(scene),
    ...listLiving(scene),
    ...tellVotes(votes, scene),
    ...(patience <= 2 ? ['Unless somebody goes out soon, the match ends without winners.'] : []),
    ...(mayGuess(scene) ? [scene.paint('dim', 'Type guess and a player to name a wolf.')] : []),
  ];
}

const questions = {
  roles: ['Type role to see yours, when nobody is looking. Then press Enter.'],
  night: ['Choose another player, by number or name. Type role to see what that does, and what you know.'],
  day: ['Type role for any news of the night. Talk it over, then vote by number or name, or type abstain.'],
  over: [],
};

function seatNamed(typed: string, { room }: Scene): number | undefined {
  const number = wholeNumber(typed, [1, room.seats.length]);
  if (number) return number - 1;
  const seat = room.seats.findIndex((_, each) => plainAnswer(seatName(room, each)) === plainAnswer(typed));
  return seat < 0 ? undefined : seat;
}

function readPlayer(type: 'choose' | 'guess', typed: string, scene: Scene): Reading<Move> {
  const seat = seatNamed(typed, scene);
  if (seat === undefined) return { complaint: 'Type the number or name of a player.' };
  const isAnother = scene.match.view.alive[seat] && !scene.mine.includes(seat);
  const offers = offersIn(scene).filter((move) => (move.type === 'guess') === (type === 'guess'));
  const value = isAnother && moveNaming(seat, offers);
  return value ? { value } : { complaint: `You cannot ${type} ${scene.name(seat)} now.` };
}

const naming = (type: 'choose' | 'guess') => (typed: string, scene: Scene) => {
  const reading = readPlayer(type, typed, scene);
  return 'value' in reading ? reading.value : complain('illegal', reading.complaint);
};

const abstain = (_: string, { match }: Scene): Move =>
  match.view.phase === 'day' ? { type: 'abstain' } : complain('illegal', 'You can abstain only by day.');

function tellSuspects(scene: Scene): string[] {
  const { view, audienceChoice } = scene.match;
  const suspects = audienceChoice && 'seat' in audienceChoice ? [audienceChoice.seat] : (view.suspects ?? []);
  const open = suspects.filter((seat) => view.alive[seat]);
  return [`You suspect ${open.length > 0 ? namesOf(open, scene) : 'nobody'}.`];
}

function whoIsCutShort({ match: { view }, isHost }: Scene): string[] {
  return isHost ? [`${view.answered} of ${seatsIn(view).length} have answered. The rest will not be waited for.`] : [];
}

const game: TerminalGame<'wolves-at-the-door'> = {
  about: 'Find the wolves before they take the village. Each player needs a device, so it is played in a room.',
  ...onlyInARoom('Wolves at the Door'),

  howToPlay:
    'Some of you are secretly wolves. At night everyone chooses another player: the wolves take theirs, the seer ' +
    'learns whether theirs is a wolf, and the healer keeps theirs safe. By day you talk, and vote one player out. ' +
    'The village wins when no wolf is left, and the wolves when they are as many as the rest.',

  describe,
  draw,
  ask: (_, { match, width }) => questions[match.view.phase].flatMap((question) => wrap(question, width)),
  read(answer, _, scene) {
    if (scene.match.view.phase !== 'roles') return readPlayer('choose', answer, scene);
    return ['', 'ready'].includes(answer) ? { value: { type: 'ready' } } : { complaint: 'That is not a command.' };
  },
  extras: [
    { usage: 'role', about: 'show your role and what only you know', tell: tellRole },
    {
      usage: 'choose PLAYER',
      about: 'make or change your choice or your vote',
      move: naming('choose'),
      tell: ({ match }) => (match.view.secrets?.choice === undefined ? [] : ['Your choice is made.']),
    },
    { usage: 'abstain', about: 'vote for nobody', move: abstain },
    {
      usage: 'guess PLAYER',
      about: 'name a wolf, when you are out or watching',
      move: naming('guess'),
      tell: tellSuspects,
    },
    { usage: 'story', about: 'show every night and day so far', tell: tellStory },
    {
      usage: 'move-on',
      about: 'end the phase for everyone, as the host of an untimed match',
      move: () => ({ type: 'move-on' }),
      consequences: whoIsCutShort,
    },
  ],
  verdict: (_, scene) => tellEnding(scene),
  story: tellStory,

  readBot: (words) =>
    ['', 'random'].includes(words) ? { value: { kind: 'random' } } : { complaint: 'The only bot is random.' },
  options: ['pace'],
  readOption: (name, typed) => ({ pace: readSetting(name, typed, paces) }),
};

export default game;
