import { t } from '@lingui/core/macro';
import { useEffect } from 'preact/hooks';
import { Button } from '../../ui/button.tsx';
import { Problem } from '../../ui/problem.tsx';
import { useAttempt } from '../../ui/use-attempt.ts';
import { useIsNear } from './use-is-near.ts';

/** The end of what has been read, which reads on when it comes near. Give it a new key after each reading. */
export function More({ read }: { read: () => Promise<void> }) {
  const { problem, attempt } = useAttempt();
  const [ref, isNear] = useIsNear<HTMLDivElement>();
  useEffect(() => {
    if (isNear) attempt(read);
  }, [isNear]);
  return (
    <div class="history-more stack" ref={ref}>
      <Problem>{problem}</Problem>
      {problem ? <Button label={t`Try again`} onClick={() => attempt(read)} /> : <p class="soft">{t`Loading…`}</p>}
    </div>
  );
}
