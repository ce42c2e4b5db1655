import { plural, t } from '@lingui/core/macro';
import {
  formats,
  gamesEach,
  obstacleTo,
  suggestedFormat,
  tableSizes,
  type Format,
  type GameShape,
  type Obstacle,
} from '../../../../shared/protocol/tournament-formats.ts';
import { limits } from '../../../../shared/limits.ts';
import { formatName } from './words.ts';

interface Props {
  shape: GameShape;
  count: number;
  swissRounds: number;
  format: Format;
  onPick: (format: Format) => void;
}

const describe = (format: Format): string =>
  ({
    'round-robin': t`Everyone meets everyone.`,
    swiss: t`You meet others on your score, and nobody is out.`,
    knockout: t`Winners go on until one is left.`,
    split: t`Everyone plays at once, for one round.`,
  })[format];

function wordObstacle(obstacle: Obstacle, { seats }: GameShape): string {
  const least = Math.max(2, seats.min);
  if (obstacle === 'too-few')
    return plural(least, { one: 'Needs at least # player', other: 'Needs at least # players' });
  const most = obstacle === 'round-robin-too-large' ? limits.roundRobinPlayers : limits.tournamentPlayers;
  return plural(most, { one: 'Takes at most # player', other: 'Takes at most # players' });
}

function wordLength(format: Format, { shape, count, swissRounds }: Props): string {
  if (format === 'split') {
    const tables = tableSizes(count, shape).length;
    return plural(tables, { one: 'One game each, at # table', other: 'One game each, at # tables' });
  }
  const { least, most } = gamesEach(format, count, format === 'swiss' ? swissRounds : undefined);
  if (least === most) return plural(most, { one: '# game each', other: '# games each' });
  return plural(most, { one: `${least} to # game each`, other: `${least} to # games each` });
}

export function FormatPicker(props: Props) {
  const { shape, count, onPick } = props;
  const offered = formats.filter((format) => obstacleTo(format, count, shape) !== 'not-for-two');
  return (
    <div class="formats" role="radiogroup" aria-label={t`Format`}>
      {offered.map((format) => {
        const obstacle = obstacleTo(format, count, shape);
        const isChosen = format === props.format;
        return (
          <label key={format} class={`format ${isChosen ? 'chosen' : ''}`}>
            <input type="radio" name="format" checked={isChosen} onChange={() => onPick(format)} />
            <span class="grow">
              <b>{formatName(format)}</b>{' '}
              {!obstacle && format === suggestedFormat(count, shape) && <span class="tag">{t`Suggested`}</span>}
              {isChosen && <small class="notes">{describe(format)}</small>}
              <small class={`notes ${obstacle && isChosen ? 'problem' : 'soft'}`}>
                {obstacle ? wordObstacle(obstacle, shape) : wordLength(format, props)}
              </small>
            </span>
          </label>
        );
      })}
    </div>
  );
}
