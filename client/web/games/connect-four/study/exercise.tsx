import { plural, t } from '@lingui/core/macro';
import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Analysis } from '../../../../../shared/games/index.ts';
import type { StudyProps } from '../../../match/study.ts';
import { Button } from '../../../ui/button.tsx';
import { messageOf } from '../../../ui/problem.tsx';
import { colourOf, Disc } from '../disc.tsx';
import { bestOf, onlyBest, wordBest, wordVerdict } from '../verdicts.ts';
import { wordDanger, wordOutlook } from './judgement.ts';
import { Paused } from './paused.tsx';
import { StudyBoard } from './study-board.tsx';
import { useExercise, type Task } from './use-exercise.ts';

interface Props extends StudyProps {
  start: string;
  task: Task;
  title: string;
  /** Said until the first move. */
  prompt: string;
  next: { label: string; onClick: () => void };
  onReveal?: () => void;
  onSolved?: () => void;
  children?: ComponentChildren;
}

function wordWrong(analysis: Analysis<'connect-four'>, column: number): string {
  const verdict = analysis.columns[column - 1];
  if (!verdict) return '';
  const moves = verdict.inMoves;
  if (verdict.result === 'win')
    return t`Column ${column} wins in ${plural(moves, { one: '# move', other: '# moves' })}, but there is a quicker way.`;
  if (verdict.result === 'draw') return t`Column ${column} only draws. Try again.`;
  return `${wordVerdict(column, verdict)} ${wordDanger(analysis, column) ?? t`Try again.`}`;
}

/** A position in which the player looks for the right move. Give each a key of its own. */
export function Exercise({ start, task, title, prompt, next, onReveal, onSolved, children, ...study }: Props) {
  const exercise = useExercise(start, task, study.api);
  const { moves, analysis, wrong, isMyTurn, isSolved, problem } = exercise;
  const [revealedAt, setRevealedAt] = useState<string>();
  const isRevealed = revealedAt === moves;
  const best = bestOf(analysis?.columns ?? []);
  const lastWrong = wrong.at(-1);

  useEffect(() => void (wrong.length > 0 && study.sound('lose')), [wrong]);
  useEffect(() => scrollTo(0, 0), []);
  useEffect(() => {
    if (!isSolved) return;
    study.sound('win');
    onSolved?.();
  }, [isSolved]);

  function reveal() {
    setRevealedAt(moves);
    onReveal?.();
  }

  function feedback() {
    if (isSolved)
      return (
        <b class="c4-right">
          {t`That’s it!`} {analysis && wordOutlook(analysis)}
        </b>
      );
    if (!isMyTurn) return <b class="c4-right">{t({ message: 'Right.', comment: 'Correct' })}</b>;
    if (!analysis && (exercise.isChecking || isRevealed)) return <span>{t`Working it out…`}</span>;
    if (analysis && isRevealed) return <span>{wordBest(analysis.columns)}</span>;
    if (analysis && lastWrong) return <b class="problem">{wordWrong(analysis, lastWrong)}</b>;
    if (moves === start) return <span>{prompt}</span>;
    const reply = t`${{ colour: colourOf(moves.length + 1) }} answers in column ${{ column: moves.slice(-1) }}.`;
    const left = best?.inMoves;
    return (
      <span>
        {reply} {left && plural(left, { one: 'You have # move left.', other: 'You have # moves left.' })}
      </span>
    );
  }

  const isShown = (column: number) =>
    wrong.includes(column) || (isRevealed && onlyBest(analysis?.columns ?? [])[column - 1]);

  return (
    <div class="c4-study">
      <StudyBoard
        moves={moves}
        analysis={analysis}
        verdicts={analysis?.columns.map((verdict, at) => (isShown(at + 1) ? verdict : null))}
        best={best?.score}
        onDrop={exercise.choose}
        locked={!isMyTurn}
        sound={study.sound}
      />
      <div class="c4-commentary stack">
        <div class="c4-comment" aria-live="polite" aria-atomic="true">
          <h2 class="row">
            <Disc seat={start.length % 2} />
            {title}
          </h2>
          <p>{feedback()}</p>
        </div>
        {problem && <Paused onRetry={exercise.retry}>{messageOf(problem)}</Paused>}
        <div class="c4-actions row wrap">
          {isSolved ? (
            <a class="button grow" {...study.linkToAnalysis({ record: moves, ply: start.length })}>
              {t`Analyse`}
            </a>
          ) : (
            <Button label={t`Show the move`} icon="hint" look="grow" off={isRevealed || !isMyTurn} onClick={reveal} />
          )}
          <Button {...next} look={isSolved ? 'grow primary' : 'grow'} />
        </div>
        {children}
      </div>
    </div>
  );
}
