import { t } from '@lingui/core/macro';
import type { PluginInfo } from '../../../../shared/games/plugin.ts';
import { root } from '../../device/site-root.ts';
import { say } from '../../language/say.ts';

/** A fan of cards and a die, with the game's initial. */
function Cards({ title }: { title: string }) {
  return (
    <svg class="art" viewBox="0 0 160 120" aria-hidden="true" fill="var(--art-cream)" stroke-width="2">
      <rect x="28" y="24" width="52" height="72" rx="7" fill="var(--art-teal)" transform="rotate(-16 54 96)" />
      <rect x="76" y="24" width="52" height="72" rx="7" fill="var(--art-red)" transform="rotate(14 102 96)" />
      <rect x="50" y="16" width="56" height="80" rx="7" />
      <text x="78" y="70" fill="var(--art-ink)" stroke="none" font-size="40" font-weight="700" text-anchor="middle">
        {[...title][0]?.toUpperCase()}
      </text>
      <rect x="106" y="78" width="30" height="30" rx="6" fill="var(--art-gold)" />
      <path d="M114 86h.1M121 93h.1M128 100h.1" stroke-width="5" />
    </svg>
  );
}

/** In the same frame as every other game's art, so that it is laid out as they are. */
const Picture = ({ address }: { address: string }) => (
  <svg class="art" viewBox="0 0 160 120" aria-hidden="true">
    <image href={new URL(address, root).href} width="160" height="120" />
  </svg>
);

export const coverOf =
  ({ id, title, cover }: PluginInfo) =>
  () =>
    cover ? <Picture address={cover} /> : <Cards title={say(id, title)} />;

export const blurbOf = ({ id, description }: PluginInfo) =>
  description ? say(id, description) : t`A game that was added to this server.`;
