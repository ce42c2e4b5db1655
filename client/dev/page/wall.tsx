import { t } from '@lingui/core/macro';
import { signal } from '@preact/signals';
import type { DevState } from '../../../shared/dev/state.ts';
import { useSize } from '../../web/ui/use-size.ts';
import { DeviceFrame } from './device-frame.tsx';
import { fit, GAP, HEAD, PHONE, type Size } from './fit.ts';
import './wall.css';

/** The phones' size in per cent, or 0 to fit them all in. */
const zoom = signal(0);

export function Zoom() {
  const percent = new Intl.NumberFormat(document.documentElement.lang, { style: 'percent' });
  return (
    <select
      class="input"
      aria-label={t`Size of the screens`}
      value={zoom.value}
      onChange={({ currentTarget }) => (zoom.value = Number(currentTarget.value))}
    >
      <option value={0}>{t`Fit`}</option>
      {[25, 35, 50, 75, 100].map((size) => (
        <option key={size} value={size}>
          {percent.format(size / 100)}
        </option>
      ))}
    </select>
  );
}

function layoutOf(wall: Size, phones: number) {
  if (zoom.value === 0) return fit(wall, phones);
  const width = (PHONE.width * zoom.value) / 100;
  return { width, columns: Math.min(Math.max(Math.floor((wall.width + GAP) / (width + GAP)), 2), phones + 2) };
}

/** The TV and every phone, side by side. */
export function Wall({ dev }: { dev: DevState }) {
  const [element, size] = useSize<HTMLDivElement>();
  const layout = size.width > 0 ? layoutOf(size, dev.devices.length - 1) : undefined;
  const width = Math.floor(layout?.width ?? 0);
  return (
    <div class="wall" ref={element}>
      {layout && (
        <div
          style={{
            gridTemplateColumns: `repeat(${layout.columns}, ${width}px)`,
            gap: `${GAP}px`,
            '--head': `${HEAD}px`,
          }}
        >
          {dev.devices.map((device) => (
            <DeviceFrame
              key={device.membership.token}
              {...{ dev, device }}
              width={device.tv ? 2 * width + GAP : width}
            />
          ))}
        </div>
      )}
    </div>
  );
}
