import { plural, t } from '@lingui/core/macro';
import { DEFAULT_PACE, paces } from '../../../../shared/games/last-laugh/paces.ts';
import type { Event, Move, Options, Pace, View } from '../../../../shared/games/last-laugh/schemas.ts';
import { Fit, Setting, type OptionsProps, type ScreenDefinition } from '../../kit/index.ts';
import { Controls } from './controls.tsx';
import { Ending, Story } from './ending.tsx';
import { placeOf, type Props } from './props.ts';
import { readAloud } from './reading.ts';
import { ResultOnShow } from './result.tsx';
import { useSounds } from './use-sounds.ts';
import { Voting } from './voting.tsx';
import { wordStatus } from './wording.ts';
import { Writing } from './writing.tsx';
import './screen.css';

const stages = { writing: Writing, voting: Voting, result: ResultOnShow, over: Ending };

function Table(props: Props) {
  const { view, tv } = props;
  const Stage = stages[view.phase];
  // The writing fills its box by itself, and a phone can scroll through the ending.
  const isFitted = view.phase !== 'writing' && (tv || view.phase !== 'over');
  useSounds(props);
  return (
    <div key={placeOf(view)} class={`ll-table ll-${view.phase} ${tv ? 'll-tv' : ''}`}>
      {isFitted ? (
        <Fit key={view.phase} {...(tv ? { most: 1.8 } : { least: 0.8 })}>
          <div class="ll-stage">
            <Stage {...props} />
          </div>
        </Fit>
      ) : (
        <div class="ll-stage ll-scrolls" tabIndex={0}>
          <Stage {...props} />
        </div>
      )}
      {view.phase !== 'over' && <Controls {...props} />}
    </div>
  );
}

function HowToPlay() {
  return (
    <>
      <p>
        <b>{t`Write the answer that makes the room laugh.`}</b>
      </p>
      <ol>
        <li>{t`You are dealt a prompt, and so is at least one rival. Answer it in a line.`}</li>
        <li>{t`The answers are shown without names, and everyone else votes. Watchers vote too.`}</li>
        <li>{t`An answer’s points are its percentage of the votes.`}</li>
        <li>{t`The last round counts double. The most points win.`}</li>
      </ol>
    </>
  );
}

const wordPace = (pace: Pace) =>
  paces[pace]
    ? plural({ seconds: paces[pace].writing }, { one: '# second to write', other: '# seconds to write' })
    : t`No time limit`;

function Pacing({ options, set }: OptionsProps<Options>) {
  return (
    <Setting<Pace>
      label={t`Time for a round`}
      value={options.pace ?? DEFAULT_PACE}
      choices={(Object.keys(paces) as Pace[]).map((value) => ({ value, label: wordPace(value) }))}
      onChange={set && ((pace) => set({ pace }))}
    />
  );
}

export default {
  Table,
  HowToPlay,
  Options: Pacing,
  Story,
  readAloud,
  status: ({ view }) => wordStatus(view),
  describe: () => t`Hidden by the host`,
  showsTimeUp: true,
} satisfies ScreenDefinition<View, Move, Event, Options>;
