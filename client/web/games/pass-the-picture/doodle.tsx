import { t } from '@lingui/core/macro';
import { useState } from 'preact/hooks';
import type { Stroke } from '../../../../shared/games/pass-the-picture/strokes.ts';
import { Button } from '../../ui/button.tsx';
import { Pad } from './pad.tsx';
import { Tools } from './tools.tsx';
import { useBrush } from './use-brush.ts';

/** Scrap paper for a watcher, who has nothing else to do until the reveal. It is never sent. */
export function Doodle({ note, onClose }: { note: string; onClose: () => void }) {
  const [strokes, setStrokes] = useState<Stroke[]>([]);
  const [brush, setBrush] = useBrush('doodle');
  const isBlank = strokes.length === 0;
  return (
    <div class="pp-desk pp-drawing-desk">
      <div class="pp-brief">
        <h2>{note}</h2>
        <p class="soft">{t`Only you can see this doodle.`}</p>
      </div>
      <div class="pp-sheet">
        <Pad
          {...{ strokes, brush }}
          inkLeft={Infinity}
          frozen={false}
          onStroke={(stroke) => setStrokes((before) => [...before, stroke])}
        />
      </div>
      <Tools brush={brush} onBrush={setBrush} />
      <div class="pp-actions">
        <Button
          label={t`Undo`}
          icon="undo"
          look="square"
          off={isBlank}
          onClick={() => setStrokes(strokes.slice(0, -1))}
        />
        <Button label={t`Fresh paper`} icon="bin" look="square" off={isBlank} onClick={() => setStrokes([])} />
        <Button label={t`Close`} takesFocus onClick={onClose} />
      </div>
    </div>
  );
}
