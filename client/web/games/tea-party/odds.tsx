import { i18n } from '@lingui/core';
import { t } from '@lingui/core/macro';
import { useEffect, useState } from 'preact/hooks';
import type { Analysis } from '../../../../shared/games/index.ts';
import { seatName } from '../../../../shared/protocol/seats.ts';
import { Avatar, seatColour } from '../../ui/avatar.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Name } from '../../ui/name.tsx';
import { messageOf } from '../../ui/problem.tsx';
import type { TableProps } from '../../match/game-screen.ts';
import './odds.css';

const ONE_DECIMAL = { minimumFractionDigits: 1, maximumFractionDigits: 1 };

/** Rounding must not make a chance look certain, or hopeless. */
function percent(chance: number): string {
  const format = (share: number) => i18n.number(share, { style: 'percent', ...ONE_DECIMAL });
  if (chance > 0 && chance < 0.0005) return `<${format(0.001)}`;
  return chance >= 0.9995 && chance < 1 - 1e-9 ? `>${format(0.999)}` : format(chance);
}

/** Follows the match as the table shows it, so it cannot give away a spin that is still turning. */
export function Odds({ room, match: { view }, api, onClose }: TableProps<'tea-party'> & { onClose: () => void }) {
  const [odds, setOdds] = useState<Analysis<'tea-party'>>();
  const [problem, setProblem] = useState<string>();
  const [attempt, setAttempt] = useState(0);

  useEffect(() => {
    const stop = new AbortController();
    api.analyse('tea-party', view, stop.signal).then(
      (analysis) => {
        setOdds(analysis);
        setProblem(undefined);
      },
      (error: Error) => {
        if (stop.signal.aborted) return;
        setOdds(undefined);
        setProblem(messageOf(error));
      },
    );
    return () => stop.abort();
  }, [JSON.stringify(view), attempt]);

  return (
    <Dialog title={t`Who will win?`} onClose={onClose}>
      <table class="tp-odds" aria-busy={!odds && !problem}>
        <thead>
          <tr>
            <th scope="col">{t`Player`}</th>
            <th scope="col">{t`Spins to go`}</th>
            <th scope="col">{t`Chance to win`}</th>
          </tr>
        </thead>
        <tbody>
          {view.hands.map((_, seat) => {
            const figures = view.out.includes(seat) ? undefined : odds?.seats[seat];
            return (
              <tr key={seat} style={{ '--seat': seatColour(seat), '--chance': figures?.winChance ?? 0 }}>
                <th scope="row">
                  <span class="row">
                    <Avatar room={room} seat={seat} />
                    <Name>{seatName(room, seat)}</Name>
                  </span>
                </th>
                <td>{figures ? i18n.number(figures.expectedSpins, ONE_DECIMAL) : '–'}</td>
                <td class="tp-chance">{figures ? percent(figures.winChance) : '–'}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
      {problem && (
        <div class="row" role="alert">
          <p class="problem grow">{problem}</p>
          <button class="button" onClick={() => setAttempt(attempt + 1)}>
            {t`Try again`}
          </button>
        </div>
      )}
      <p class="soft">
        {t`Spins to go is the average number that a player still needs. The chances are exact, and assume that everyone makes the best discards: those that leave the fewest spins to go.`}
      </p>
    </Dialog>
  );
}
