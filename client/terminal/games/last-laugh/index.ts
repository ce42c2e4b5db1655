import { bestAnswers } from '../../../../shared/games/last-laugh/best-answers.ts';
import { paces } from '../../../../shared/games/last-laugh/paces.ts';
import type { Move, Result, View } from '../../../../shared/games/last-laugh/schemas.ts';
import { complain } from '../../../../shared/protocol/errors.ts';
import type { Outcome, Waiting } from '../../../../shared/protocol/room.ts';
import type { Reading } from '../../questions.ts';
import { isolate } from '../../sanitise.ts';
import { count, listOf, wholeNumber, wordWinners } from '../../wording.ts';
import { onlyInARoom, readSetting } from '../party-games.ts';
import type { Scene, TerminalGame } from '../terminal-game.ts';

type Id = 'last-laugh';

const HIDDEN = '(hidden by the host)';
const BEST_ANSWERS = 5;

function tellScores({ match: { view }, name }: Scene<Id>): string[] {
  return view.scores
    .map((score, seat) => ({ score, seat, hasLeft: view.out.includes(seat) }))
    .sort((one, other) => Number(one.hasLeft) - Number(other.hasLeft) || other.score - one.score)
    .map(({ score, seat, hasLeft }) => `  ${name(seat)}: ${count(score, 'point')}${hasLeft ? ' (left early)' : ''}`);
}

function tellWriting(scene: Scene<Id>): string[] {
  const { match, paint } = scene;
  const { round, rounds, closing } = match.view;
  if (closing) return [paint('yellow', 'Time is up!')];
  const title = `== Round ${round + 1} of ${rounds}${round + 1 === rounds ? ': double points' : ''} ==`;
  return [...(round > 0 ? ['', 'The scores so far:', ...tellScores(scene)] : []), '', paint('bold', title)];
}

function tellVoting({ match, paint }: Scene<Id>, afresh: boolean): string[] {
  const { prompt, answers = [], closing, yourGroup, yourAnswer } = match.view;
  const lastCall = closing ? [paint('dim', 'Last call for the audience.')] : [];
  const advice = match.audienceMoves ? ['Type vote and the number of the funniest.'] : [];
  if (closing && !afresh) return [...lastCall, ...advice];
  const listed = answers.map(
    (text, place) =>
      `  ${place + 1}. ${text === null ? HIDDEN : isolate(text)}${place === yourAnswer ? ' (yours)' : ''}`,
  );
  const sitsOut = yourGroup && match.waiting.length === 0 && !match.extraMoves;
  const note = sitsOut ? [paint('dim', 'This was your prompt, so the others vote. Keep a straight face.')] : [];
  return ['', paint('bold', isolate(prompt?.text ?? '')), ...listed, ...note, ...lastCall, ...advice];
}

function tellResult({ prompt, answers }: Result, { name, paint }: Scene<Id>): string[] {
  const lines = answers.flatMap((answer, place) => {
    if (!answer) return `  ${place + 1}. ${HIDDEN}`;
    const { text, writers, votes, points } = answer;
    const credit = `${listOf(writers.map(name), 'and')}: ${count(votes, 'vote')}, ${count(points, 'point')}`;
    return [`  ${place + 1}. ${isolate(text)}`, `     ${credit}`];
  });
  return ['', paint('bold', `The result: ${isolate(prompt.text)}`), ...lines];
}

function draw(scene: Scene<Id>, afresh: boolean): string[] {
  const { phase, results = [] } = scene.match.view;
  if (phase === 'writing') return tellWriting(scene);
  if (phase === 'voting') return tellVoting(scene, afresh);
  return phase === 'result' ? results.flatMap((result) => tellResult(result, scene)) : [];
}

function ask(_: Waiting<Id>, { match, paint }: Scene<Id>): string[] {
  const { phase, closing, prompt } = match.view;
  if (closing) return [];
  if (phase === 'writing') return ['Write a funny answer:', `  ${paint('bold', isolate(prompt?.text ?? ''))}`];
  return [phase === 'voting' ? 'Type the number of the funniest.' : paint('dim', 'Press Enter when you are ready.')];
}

const answersIn = ({ answers, results }: View) => (answers ?? results?.[0]?.answers ?? []).length;

function answerNamed(typed: string, { match: { view } }: Scene<Id>): number {
  const most = view.phase === 'over' ? 0 : answersIn(view);
  if (most === 0) complain('illegal', 'No answers are being shown.');
  return (wholeNumber(typed, [1, most]) ?? complain('invalid', `Name an answer from 1 to ${most}.`)) - 1;
}

function read(answer: string, { moves: [offer] }: Waiting<Id>, scene: Scene<Id>, line = answer): Reading<Move> {
  if (offer?.type === 'answer')
    return line.trim()
      ? { value: { type: 'answer', text: line } }
      : { complaint: 'Type anything that makes you smile.' };
  if (offer?.type === 'ready' && answer === '') return { value: offer };
  if (scene.match.view.phase === 'voting') return { value: { type: 'vote', answer: answerNamed(answer, scene) } };
  return { complaint: 'That is not a command. Type help for them.' };
}

function verdict({ winners }: Outcome, scene: Scene<Id>): string[] {
  return ['', ...tellScores(scene), scene.paint('bold', wordWinners(winners.map(scene.name)))];
}

function story({ match, name, paint }: Scene<Id>): string[] {
  const best = bestAnswers(match.view.results ?? [], BEST_ANSWERS).flatMap(({ prompt, text, writers, share }) => [
    isolate(prompt.text),
    `  ${paint('bold', isolate(text))} (${listOf(writers.map(name), 'and')}, ${share}% of the votes)`,
  ]);
  return best.length > 0 ? ['', paint('bold', '== The best answers =='), ...best] : [];
}

function whoIsCutShort({ match: { view }, isHost, name }: Scene<Id>): string[] {
  if (!isHost || view.phase !== 'writing') return [];
  const seats = [...view.scores.keys()].filter((seat) => !view.finished?.includes(seat) && !view.out.includes(seat));
  return [`Still writing: ${listOf(seats.map(name), 'and')}. What they have typed is handed in.`];
}

const game: TerminalGame<Id> = {
  about: 'Write funny answers and vote for the best. Each player needs a device, so it is played in a room.',
  ...onlyInARoom('Last Laugh'),

  howToPlay:
    'Answer your prompt in one line. Then the room votes on the answers, without knowing whose they are. ' +
    'An answer scores its percentage of the votes, twice over in the last round. While you are asked for an answer, ' +
    'put a slash before a command: /say hello.',

  showsTimeUp: true,
  describe: ({ answer }) => [`The host has hidden answer ${answer + 1}.`],
  draw,
  ask,
  read,
  takesText: ({ moves }) => moves.some(({ type }) => type === 'answer'),
  takesUnsentText: ({ match: { view } }) => view.phase === 'writing' && view.closing === true,
  automatic: ({ match: { view, audienceMoves, audienceChoice } }) =>
    view.phase === 'writing' && audienceMoves && !audienceChoice ? { type: 'ready' } : undefined,
  extras: [
    { usage: 'rewrite', about: 'take back the answer that you handed in', move: () => ({ type: 'take-back' }) },
    {
      usage: 'vote ANSWER',
      about: 'change your vote, or vote as a watcher',
      move: (typed, scene) => ({ type: 'vote', answer: answerNamed(typed, scene) }),
    },
    {
      usage: 'hide ANSWER',
      about: 'hide an answer for good, as the host',
      move: (typed, scene) => ({ type: 'hide', answer: answerNamed(typed, scene) }),
      consequences: ({ isHost }) => (isHost ? ['That answer will score nothing, and is not kept.'] : []),
    },
    {
      usage: 'move-on',
      about: 'end the writing, the vote or the result, as the host',
      move: () => ({ type: 'move-on' }),
      consequences: whoIsCutShort,
    },
  ],
  verdict,
  story,

  options: ['pace'],
  readOption: (name, typed) => ({ pace: readSetting(name, typed, paces) }),
};

export default game;
