import { t } from '@lingui/core/macro';
import { useEffect, useMemo } from 'preact/hooks';
import {
  makeDrawing,
  parseDrawing,
  POINT_LENGTH,
  STROKE_OVERHEAD,
} from '../../../../shared/games/pass-the-picture/strokes.ts';
import type { Hand } from '../../../../shared/games/pass-the-picture/schemas.ts';
import { limits } from '../../../../shared/limits.ts';
import { topDialog } from '../../device/controls.ts';
import { isUndo } from '../../device/use-keys.ts';
import { SpeakButton } from '../../kit/speak-button.tsx';
import { Button } from '../../ui/button.tsx';
import { More } from './more.tsx';
import type { Props } from './moves.ts';
import { Pad } from './pad.tsx';
import { Phrase, wordsOf } from './phrase.tsx';
import { Tools } from './tools.tsx';
import { useBrush } from './use-brush.ts';
import { pageKey, useWork } from './use-work.ts';

const LOW_INK = limits.drawingLength / 5;

function Brief({ task, given, offers: [idea] }: Hand) {
  const secret = given?.text ? given : idea;
  return (
    <div class="pp-brief">
      <h2>{task === 'copy' ? t`Draw it from memory` : given ? t`Draw this` : t`Draw anything you like`}</h2>
      {given?.text && <Phrase of={given} />}
      {idea && <p class="soft">{t`An idea: ${{ phrase: wordsOf(idea) }}`}</p>}
      {secret && <SpeakButton text={wordsOf(secret)} />}
    </div>
  );
}

function warningOf(inkLeft: number): string | undefined {
  if (inkLeft < STROKE_OVERHEAD + POINT_LENGTH) return t`The page is full. Undo makes room.`;
  return inkLeft < LOW_INK ? t`The page is nearly full.` : undefined;
}

export function DrawPage({ hand, ...props }: Props & { hand: Hand }) {
  const { work, change, isEmpty, isClosing, handIn } = useWork(props, hand);
  const [brush, setBrush] = useBrush(pageKey(props, hand));
  const strokes = useMemo(() => parseDrawing(work.value), [work.value]);
  const inkLeft = limits.drawingLength - work.value.length;
  const warning = isClosing ? t`Pencils down!` : warningOf(inkLeft);
  const undo = () => isClosing || change(makeDrawing(parseDrawing(work.value).slice(0, -1)));

  useEffect(() => {
    const onKey = (event: KeyboardEvent) => isUndo(event) && !topDialog() && undo();
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, [isClosing]);

  return (
    <div class="pp-desk pp-drawing-desk">
      <Brief {...hand} />
      <div class="pp-sheet">
        <Pad
          strokes={strokes}
          brush={brush}
          inkLeft={inkLeft}
          frozen={isClosing}
          onStroke={(stroke) => change(`${work.value} ${makeDrawing([stroke])}`.trim())}
        />
        <div class="pp-warning" role="status">
          {warning && <p>{warning}</p>}
        </div>
      </div>
      <Tools brush={brush} onBrush={setBrush} />
      <div class="pp-actions">
        <Button label={t`Undo`} icon="undo" look="square" off={strokes.length === 0} onClick={undo} />
        <More {...props} />
        <Button label={t`Done`} icon="check" look="primary" off={isEmpty || isClosing} onClick={handIn} />
      </div>
    </div>
  );
}
