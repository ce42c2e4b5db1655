import { plural, t } from '@lingui/core/macro';
import { api } from '../../network/server.ts';
import { useRoom } from '../../room/room-context.ts';
import { isolate, Name, Sentence } from '../../ui/name.tsx';
import type { Exhibit } from './use-album.ts';
import { nameAt } from './words.ts';
import './frame.css';

export function Picture({ exhibit, size }: { exhibit: Exhibit; size: 'small' | 'large' }) {
  const { membership } = useRoom();
  const { id, entry, seat, part } = exhibit;
  const Drawn = size === 'small' ? part.Small : part.Large;
  const label = t`A drawing by ${{ author: isolate(nameAt(entry, seat)) }}`;
  return <Drawn key={id} id={id} label={label} fetch={(id) => api.attachment(membership, id)} />;
}

export function Signature({ exhibit: { entry, seat, stars } }: { exhibit: Exhibit }) {
  return (
    <span class="signature">
      <Name>{nameAt(entry, seat)}</Name>
      {stars > 0 && (
        <span class="signature-stars" role="img" aria-label={plural(stars, { one: '# star', other: '# stars' })}>
          ★{stars}
        </span>
      )}
    </span>
  );
}

/** One drawing, large: what was asked for, who drew it, and what it was taken for. */
export function Frame({ exhibit }: { exhibit: Exhibit }) {
  const { caption, guess, entry } = exhibit;
  return (
    <figure class="frame">
      <div class="frame-mount">
        <Picture exhibit={exhibit} size="large" />
      </div>
      <figcaption>
        {caption && (
          <bdi class="frame-caption" translate={false}>
            {caption}
          </bdi>
        )}
        <Signature exhibit={exhibit} />
        {guess && (
          <p class="frame-guess">
            <small class="notes soft">
              <Sentence>{t`${{ name: isolate(nameAt(entry, guess.seat)) }} took it for`}</Sentence>
            </small>
            <bdi translate={false}>{guess.text}</bdi>
          </p>
        )}
      </figcaption>
    </figure>
  );
}
