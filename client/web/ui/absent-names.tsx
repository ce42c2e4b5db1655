import { t } from '@lingui/core/macro';
import { useState } from 'preact/hooks';
import type { Absent } from '../../../shared/protocol/routes.ts';
import { Button } from './button.tsx';
import { Name } from './name.tsx';
import { Problem } from './problem.tsx';
import { useAttempt } from './use-attempt.ts';
import './absent-names.css';

const SHOWN_AT_FIRST = 12;

interface Props {
  question: string;
  absent: Absent[];
  /** Rejects with the reason to show. */
  onPick: (absent: Absent) => Promise<unknown>;
}

/** The room's people who are offline, to say "That's me" of. */
export function AbsentNames({ question, absent, onPick }: Props) {
  const [showsAll, setShowsAll] = useState(false);
  const { busy, problem, attempt } = useAttempt();
  if (absent.length === 0) return null;
  const shown = showsAll ? absent : absent.slice(0, SHOWN_AT_FIRST);
  return (
    <section class="absent-names stack" aria-label={t`That’s me`}>
      <p>{question}</p>
      <div class="row wrap">
        {shown.map((each) => (
          <button key={each.player} class="button" aria-disabled={busy} onClick={() => attempt(() => onPick(each))}>
            <Name>{each.name}</Name>
          </button>
        ))}
        {shown.length < absent.length && (
          <Button label={t`More names`} look="quiet" onClick={() => setShowsAll(true)} />
        )}
      </div>
      <Problem>{problem}</Problem>
    </section>
  );
}
