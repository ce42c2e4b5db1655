import type { ComponentChildren } from 'preact';
import { Icon, type IconName } from '../../ui/icon.tsx';

/** Stands where there is nothing to show, and says why. */
export function Note({ icon, children }: { icon: IconName; children: ComponentChildren }) {
  return (
    <div class="history-note stack soft">
      <Icon name={icon} />
      <p>{children}</p>
    </div>
  );
}
