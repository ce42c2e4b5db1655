import { t } from '@lingui/core/macro';
import type { Fault } from '../../../shared/dev/state.ts';
import { Button } from '../../web/ui/button.tsx';
import { send } from './link.ts';
import './fault-card.css';

const headings: Record<Fault['kind'], () => string> = {
  load: () => t`The game cannot be loaded`,
  rules: () => t`The rules have failed`,
  screen: () => t`The screen has failed`,
};

function Source({ file, line, column, firstLine, source }: NonNullable<Fault['place']>) {
  return (
    <figure dir="ltr">
      <figcaption>
        <code>{`${file}:${line}:${column}`}</code>
      </figcaption>
      <pre>
        {source.map((text, more) => {
          const Line = firstLine + more === line ? 'mark' : 'span';
          return (
            <Line key={more} data-line={firstLine + more}>
              {text}
            </Line>
          );
        })}
      </pre>
    </figure>
  );
}

export function FaultCard({ fault: { kind, message, place }, isRunning }: { fault: Fault; isRunning: boolean }) {
  return (
    <section class="fault card stack" role="alert">
      <header class="row">
        <h2 class="grow">{headings[kind]()}</h2>
        {kind !== 'load' && (
          <Button label={t`Close`} icon="close" look="quiet square" onClick={() => send({ type: 'dismiss-fault' })} />
        )}
      </header>
      <p class="message" dir="auto">
        {message}
      </p>
      {place && <Source {...place} />}
      {kind === 'load' && isRunning && <p class="soft">{t`The last version that loaded is still running.`}</p>}
    </section>
  );
}
