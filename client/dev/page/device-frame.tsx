import { t } from '@lingui/core/macro';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Device, DevState } from '../../../shared/dev/state.ts';
import { Button } from '../../web/ui/button.tsx';
import { Icon } from '../../web/ui/icon.tsx';
import type { Identity } from '../messages.ts';
import { PHONE, TV } from './fit.ts';
import { language } from './language.ts';
import { send } from './link.ts';
import './device-frame.css';

interface Props {
  dev: DevState;
  device: Device;
  width: number;
}

/** The version as of when the element was last in view, so that a reload costs only the screens that are looked at. */
function useVersionInView(version: string) {
  const element = useRef<HTMLElement>(null);
  const [isInView, setInView] = useState(false);
  const seen = useRef<string>(undefined);
  useEffect(() => {
    const observer = new IntersectionObserver((entries) => setInView(!!entries.at(-1)?.isIntersecting));
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, []);
  if (isInView) seen.current = version;
  return [element, seen.current] as const;
}

function AtRandom({ dev: { atRandom }, member }: { dev: DevState; member: string }) {
  const isOn = atRandom.includes(member);
  const members = isOn ? atRandom.filter((each) => each !== member) : [...atRandom, member];
  const label = t`Plays at random`;
  return (
    <button
      class={`button square ${isOn ? '' : 'quiet'}`}
      aria-pressed={isOn}
      aria-label={label}
      title={label}
      onClick={() => send({ type: 'play-at-random', members })}
    >
      <Icon name="bot" />
    </button>
  );
}

/** The web client, as one member's device. */
export function DeviceFrame({ dev, device, width }: Props) {
  const { membership, name, tv, seat } = device;
  const [element, version] = useVersionInView(dev.pageVersion);
  const screen = tv ? TV : PHONE;
  const scale = width / screen.width;
  const address = `/r/${membership.code}${tv ? '/tv' : ''}`;
  const identity =
    dev.game &&
    JSON.stringify({ membership, name, tv, game: dev.game.id, language: language.value } satisfies Identity);
  // The space makes the tab's name differ from the frame's, or the address would open in the frame.
  const openInTab = () => open(address, `${identity} `);
  const isAwaited = dev.shown?.waiting.some((each) => each.seat === seat);
  const title = tv ? t`TV` : name;
  return (
    <section ref={element} class={`device ${tv ? 'is-tv' : ''} ${isAwaited ? 'is-awaited' : ''}`} aria-label={title}>
      <header class="row">
        {seat === null ? (
          <Icon name={tv ? 'tv' : 'people'} />
        ) : (
          <span class="seat-number" title={t`Seat ${seat}`}>
            {seat}
          </span>
        )}
        <b class="name">{title}</b>
        {seat !== null && dev.shown?.winners?.includes(seat) && <Icon name="crown" />}
        <span class="grow soft name">{isAwaited ? t`to move` : !tv && seat === null && t`watching`}</span>
        {seat !== null && <AtRandom dev={dev} member={membership.member} />}
        <Button label={t`Open in a tab`} icon="expand" look="quiet square" onClick={openInTab} />
      </header>
      <div class="glass" dir="ltr" style={{ height: `${screen.height * scale}px` }}>
        {version && (
          <iframe
            key={version}
            {...screen}
            name={identity}
            src={address}
            title={title}
            style={{ transform: `scale(${scale})` }}
          />
        )}
      </div>
    </section>
  );
}
