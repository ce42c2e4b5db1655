import { t } from '@lingui/core/macro';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { ReviewProps } from '../../../match/study.ts';
import { messageOf } from '../../../ui/problem.tsx';
import { colourOf } from '../disc.tsx';
import { bestOf, wordBest } from '../verdicts.ts';
import { BadRecord, whyNoRecord } from './bad-record.tsx';
import { Graph } from './graph.tsx';
import { mistakeAt, wordBetter, wordOutlook, type Mistake } from './judgement.ts';
import { Paused } from './paused.tsx';
import { PlayOnButton } from './play-on.tsx';
import { ReportCards } from './report-cards.tsx';
import { Retry } from './retry.tsx';
import { ShareButton } from './share-button.tsx';
import { Steppers } from './steppers.tsx';
import { StudyBoard } from './study-board.tsx';
import { TurningPoints } from './turning-points.tsx';
import { useAnalyses } from './use-analyses.ts';

function wordThrownAway({ seat, thrownAway }: Mistake): string {
  const colour = colourOf(seat);
  return thrownAway === 'win' ? t`${colour} threw away a win.` : t`${colour} threw away a draw.`;
}

/** What ended the game, if the board did not. */
function wordEnding(resigned: number | undefined, outOfTime: number | undefined): string | undefined {
  if (outOfTime !== undefined) return t`${{ colour: colourOf(outOfTime) }} lost on time here.`;
  return resigned === undefined ? undefined : t`${{ colour: colourOf(resigned) }} resigned here.`;
}

function GameReview(props: ReviewProps) {
  const { start, resigned, outOfTime, mySeat, api, playOn, sound, onPlace, shareLink, linkToAnalysis } = props;
  const { record } = start;
  const { length } = record;
  const [ply, setPly] = useState(start.ply);
  const [showsColumns, setShowsColumns] = useState(false);
  const [retrying, setRetrying] = useState(start.retry);
  const page = useRef<HTMLDivElement>(null);
  const { analyses, problem, retry } = useAnalyses(record, retrying ? retrying - 1 : ply, api);
  useEffect(() => onPlace({ record, ply, retry: retrying }), [ply, retrying]);

  // On a phone the list of mistakes lies a screen below the board.
  function showMistake(at: number) {
    setPly(at);
    page.current?.querySelector('.c4-board')?.scrollIntoView({ block: 'nearest' });
  }

  if (problem?.code === 'invalid') return <BadRecord reason={messageOf(problem)} />;

  const mistakes = [...record].flatMap((_, at) => mistakeAt(record, analyses, at + 1) ?? []);
  const retried = mistakes.find((each) => each.ply === retrying);
  if (retried) {
    return (
      <Retry
        {...props}
        record={record}
        mistakes={mistakes.filter(({ seat }) => seat === retried.seat)}
        mistake={retried}
        onNext={setRetrying}
        onClose={() => setRetrying(undefined)}
      />
    );
  }

  const mistake = mistakes.find((each) => each.ply === ply);
  const shown = analyses[ply];
  const solved = analyses.filter(Boolean).length;
  // The last position may be over, or impossible, until the server has said otherwise.
  const canPlayOn = ply < length || (!!shown && !!bestOf(shown.columns));
  const outlook = shown ? wordOutlook(shown) : problem ? '' : t`Working it out…`;
  const ending = wordEnding(resigned, outOfTime);

  return (
    <div class="c4-study" ref={page}>
      <StudyBoard
        moves={record.slice(0, ply)}
        analysis={shown}
        verdicts={showsColumns ? shown?.columns : mistake?.better}
        sound={sound}
      />
      <div class="c4-commentary stack">
        <h2 class="c4-graph-title">{t`Who stood to win`}</h2>
        <Graph
          length={length}
          ply={ply}
          analyses={analyses}
          mistakes={mistakes}
          onPick={(at) => setPly(Math.max(0, Math.min(length, at)))}
        />
        <Steppers
          ply={ply}
          length={length}
          onStep={setPly}
          showsColumns={showsColumns}
          onToggle={() => setShowsColumns(!showsColumns)}
        />
        <div class="c4-comment" aria-live="polite" aria-atomic="true">
          <h2>
            {ply
              ? t`Move ${{ number: ply }}: ${{ colour: colourOf(ply - 1) }}, column ${{ column: record[ply - 1] ?? '' }}`
              : t`The empty board`}
          </h2>
          <p>
            {mistake && <b class="problem">{wordThrownAway(mistake)} </b>}
            {mistake?.allowed && <span>{`${mistake.allowed} `}</span>}
            <span>{mistake ? wordBetter(mistake) : outlook}</span>
            {ply === length && ending && <b> {ending}</b>}
            {showsColumns && shown && <span class="unseen"> {t`Next: ${{ sentence: wordBest(shown.columns) }}`}</span>}
          </p>
        </div>
        {problem && <Paused onRetry={retry}>{`${t`The review has paused.`} ${messageOf(problem)}`}</Paused>}
        <ReportCards
          moves={record}
          analyses={solved > length ? analyses : undefined}
          mistakes={mistakes}
          mySeat={mySeat}
          onRetry={(seat) => setRetrying(mistakes.find((each) => each.seat === seat)?.ply)}
        />
        <div class="c4-actions row wrap">
          <PlayOnButton moves={record.slice(0, ply)} off={!canPlayOn} playOn={playOn} />
          <a class="button" {...linkToAnalysis({ record, ply })}>
            {t`Analyse`}
          </a>
          <ShareButton title={t`Share this review`} link={shareLink({ record, ply })} />
        </div>
        <h2>{t`Turning points`}</h2>
        <TurningPoints mistakes={mistakes} ply={ply} onPick={showMistake} />
        {solved <= length ? (
          <p class="soft">{t`Solved ${solved} of ${{ total: length + 1 }} positions…`}</p>
        ) : (
          mistakes.length === 0 && <p class="soft">{t`None: no move threw away a win or a draw.`}</p>
        )}
      </div>
    </div>
  );
}

export function Review(props: ReviewProps) {
  const reason = whyNoRecord(props.start.record);
  return reason ? <BadRecord reason={reason} /> : <GameReview key={props.start.record} {...props} />;
}
