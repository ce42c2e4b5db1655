import { t } from '@lingui/core/macro';
import type { StudyProps } from '../../../match/study.ts';
import { Button } from '../../../ui/button.tsx';
import { colourOf } from '../disc.tsx';
import { Exercise } from './exercise.tsx';
import type { Mistake } from './judgement.ts';

interface Props extends StudyProps {
  record: string;
  /** One side's. More may be found while these are tried. */
  mistakes: Mistake[];
  mistake: Mistake;
  onNext: (ply: number) => void;
  onClose: () => void;
}

/** Goes to the position before each mistake in turn, and asks for a better move. */
export function Retry({ record, mistakes, mistake, onNext, onClose, ...study }: Props) {
  const { ply, seat, thrownAway, allowed = '' } = mistake;
  const [number, column] = [ply, record[ply - 1] ?? ''];
  const whatHappened =
    thrownAway === 'win'
      ? t`At move ${number}, column ${column} threw away a win.`
      : t`At move ${number}, column ${column} threw away a draw.`;
  const later = mistakes.filter((each) => each.ply > ply);
  const [next] = later;
  const back = { label: t`Back to the review`, onClick: onClose };
  return (
    <Exercise
      key={ply}
      {...study}
      start={record.slice(0, ply - 1)}
      task="keep"
      title={t`Find a better move for ${{ colour: colourOf(seat) }}`}
      prompt={`${whatHappened} ${allowed}`}
      next={next ? { label: t`Next mistake`, onClick: () => onNext(next.ply) } : back}
    >
      <div class="row wrap">
        <p class="soft grow">{t`Mistake ${{ number: mistakes.length - later.length }} of ${{ total: mistakes.length }}`}</p>
        {next && <Button {...back} look="quiet" />}
      </div>
    </Exercise>
  );
}
