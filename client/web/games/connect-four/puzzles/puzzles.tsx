import { i18n } from '@lingui/core';
import { plural, t } from '@lingui/core/macro';
import { useEffect, useState } from 'preact/hooks';
import {
  difficulties,
  parsePuzzles,
  type Difficulty,
  type Puzzle,
} from '../../../../../shared/games/connect-four/puzzles.ts';
import { onWake } from '../../../device/wake.ts';
import type { StudyProps } from '../../../match/study.ts';
import { Icon } from '../../../ui/icon.tsx';
import { colourOf } from '../disc.tsx';
import { Exercise } from '../study/exercise.tsx';
import { dailyPuzzle, DAY_MS, dayAt, streakOn, withSolved } from './daily.ts';
import { readCounter, writeCounter } from './progress.ts';
import text from './puzzles.txt?raw';
import './puzzles.css';

const puzzles = parsePuzzles(text);
const names = () => ({ daily: t`Daily`, easy: t`Easy`, medium: t`Medium`, hard: t`Hard`, 'very-hard': t`Very hard` });

function exerciseOf({ moves, goal, depth }: Puzzle) {
  const colour = colourOf(moves.length);
  return goal === 'win'
    ? {
        start: moves,
        task: 'win' as const,
        title: t`${colour} to win in ${depth}`,
        prompt: plural(depth, {
          one: 'Make four in a line with # move.',
          other: 'Make four in a line within # moves.',
        }),
      }
    : {
        start: moves,
        task: 'keep' as const,
        title: t`${colour} to hold`,
        prompt: t`Find the only move that does not lose.`,
      };
}

const today = () => dayAt(Date.now());
const readStreak = () => ({ day: readCounter('day'), length: readCounter('length') });

interface Props extends StudyProps {
  day: number;
  onPractise: (difficulty: Difficulty) => void;
}

function Daily({ day, onPractise, ...study }: Props) {
  const [streak, setStreak] = useState(readStreak);
  const [revealed, setRevealed] = useState(() => readCounter('revealed'));
  const puzzle = dailyPuzzle(puzzles, day);
  if (!puzzle) return null;
  const days = streakOn(day, streak);

  function reveal() {
    writeCounter('revealed', day);
    setRevealed(day);
  }

  function extendStreak() {
    if (revealed === day) return;
    const longer = withSolved(day, readStreak());
    writeCounter('day', longer.day);
    writeCounter('length', longer.length);
    setStreak(longer);
  }

  function standing() {
    const time = new Date((day + 1) * DAY_MS).toLocaleTimeString(i18n.locale, { hour: 'numeric', minute: '2-digit' });
    if (streak.day >= day) return t`Solved. The next one comes at ${time}.`;
    if (revealed === day) return t`A move was shown, so this one does not count. The next one comes at ${time}.`;
    return t`Solve it without being shown a move to add a day.`;
  }

  return (
    <Exercise
      {...study}
      {...exerciseOf(puzzle)}
      next={{ label: t`More puzzles`, onClick: () => onPractise(puzzle.difficulty) }}
      onReveal={reveal}
      onSolved={extendStreak}
    >
      <div class="c4-streak row wrap">
        <Icon name="trophy" />
        <p>
          <b>{plural(days, { one: 'Streak: # day', other: 'Streak: # days' })}</b> <small>{standing()}</small>
        </p>
        <span class="tag">{names()[puzzle.difficulty]}</span>
      </div>
    </Exercise>
  );
}

function Practice({ difficulty, ...study }: StudyProps & { difficulty: Difficulty }) {
  const [done, setDone] = useState(() => readCounter(difficulty));
  const alike = puzzles.filter((each) => each.difficulty === difficulty);
  const puzzle = alike[done % alike.length];
  if (!puzzle) return null;
  const countAsDone = () => writeCounter(difficulty, done + 1);

  function showNext() {
    countAsDone();
    setDone(done + 1);
  }

  return (
    <Exercise
      key={done}
      {...study}
      {...exerciseOf(puzzle)}
      next={{ label: t`Next puzzle`, onClick: showNext }}
      onSolved={countAsDone}
    >
      <p class="soft">{t`Puzzle ${{ number: (done % alike.length) + 1 }} of ${{ total: alike.length }}`}</p>
    </Exercise>
  );
}

interface PuzzlesProps extends StudyProps {
  /** As the address gave it. The daily puzzle has none. */
  level: string | undefined;
  onLevel: (level: Difficulty | undefined) => void;
}

export function Puzzles({ level, onLevel, ...study }: PuzzlesProps) {
  const [shown, setShown] = useState<Difficulty | 'daily'>(difficulties.find((each) => each === level) ?? 'daily');
  // Midnight must not swap the puzzle under a player, so the day is read again only when they come back or tap a level.
  const [day, setDay] = useState(today);
  useEffect(() => onWake(() => setDay(today)), []);

  function show(kind: typeof shown) {
    setDay(today);
    setShown(kind);
    onLevel(kind === 'daily' ? undefined : kind);
  }

  return (
    <>
      <div class="c4-levels row" role="group" aria-label={t`Puzzles`}>
        {(['daily', ...difficulties] as const).map((each) => (
          <button key={each} class="button" aria-pressed={each === shown} onClick={() => show(each)}>
            {names()[each]}
          </button>
        ))}
      </div>
      {shown === 'daily' ? (
        <Daily key={day} {...study} day={day} onPractise={show} />
      ) : (
        <Practice key={shown} {...study} difficulty={shown} />
      )}
    </>
  );
}
