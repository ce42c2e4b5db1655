import { t } from '@lingui/core/macro';
import type { View } from '../../../../shared/games/index.ts';
import { recap } from '../../../../shared/games/quest/recap.ts';
import { say } from './say.ts';

/** Takes the place of the choices once the story is over. */
export function Summary({ view }: { view: View<'quest'> }) {
  const { rank, figures } = recap(say, view);
  return (
    <section
      class="q-summary"
      aria-label={t({ message: 'Your run', comment: 'The figures of the adventure just played' })}
    >
      <h3>{rank}</h3>
      <dl>
        {figures.map(({ label, value }) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
