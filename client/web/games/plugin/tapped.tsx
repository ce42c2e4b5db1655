import { t } from '@lingui/core/macro';
import { useState } from 'preact/hooks';
import type { PluginId } from '../../../../shared/games/catalogue.ts';
import { isSameJson } from '../../../../shared/games/offers.ts';
import type { Offer } from '../../kit/offers.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { labelOffers, type Props } from './offers.ts';

type Offers = Offer<PluginId>[];

/**
 * Plays the move that a tap on a cell, a card or a player stands for. It asks first where that could be several, or one
 * that nobody waits for. Gives the function to call, and the question to draw.
 */
export function useTapped({ room, match }: Props) {
  const [asked, setAsked] = useState<{ offers: Offers; decision: typeof match.decision }>();

  function play({ move, play }: Offer<PluginId>) {
    setAsked(undefined);
    return play(move);
  }

  function tap(tapped: Offers = []) {
    // Two of the same card are offered twice.
    const offers = tapped.filter(({ move }, at) => tapped.findIndex((each) => isSameJson(each.move, move)) === at);
    const [only, another] = offers;
    if (only && !another && (only.isAwaited || match.audienceMoves?.includes(only.move))) void play(only);
    else setAsked({ offers, decision: match.decision });
  }

  const labels = labelOffers(asked?.offers ?? [], room);
  const question = asked?.decision === match.decision && (
    <Dialog title={t`Which move?`} onClose={() => setAsked(undefined)}>
      {asked.offers.map((offer, place) => (
        <Button key={place} label={labels[place] ?? ''} look="large" onClick={() => play(offer)} />
      ))}
    </Dialog>
  );
  return [tap, question] as const;
}
