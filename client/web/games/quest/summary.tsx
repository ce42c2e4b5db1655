import type { View } from '../../../../shared/games/index.ts';
import { recap } from '../../../../shared/games/quest-recap.ts';

/** Takes the place of the choices once the story is over. */
export function Summary({ view }: { view: View<'quest'> }) {
  const { rank, figures } = recap(view);
  return (
    <section class="q-summary" aria-label="Your run">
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
