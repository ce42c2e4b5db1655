import { t } from '@lingui/core/macro';
import type { PluginId } from '../../../../shared/games/catalog.ts';
import { formOf } from '../../../../shared/games/form.ts';
import { eventLabelOf, labelOf } from '../../../../shared/games/labels.ts';
import type { Screen } from '../../../../shared/games/own-screen.ts';
import type { PluginInfo } from '../../../../shared/games/plugin.ts';
import { pluginBot } from '../../../../shared/protocol/seats.ts';
import { root } from '../../device/site-root.ts';
import type { GameScreen } from '../../match/game-screen.ts';
import { Button } from '../../ui/button.tsx';
import { namesIn } from './offers.ts';
import { Options } from './options.tsx';
import { OwnTable } from './own-table.tsx';
import { say } from '../../language/say.ts';
import { GenericTable } from './table.tsx';
import { shownBotName } from '../../language/shown-names.ts';
import './table.css';

/** A screen that cannot be loaded fails when it is drawn, as any other fault of its own does. */
function loadOwnScreen(address: string): Promise<Screen> {
  return import(/* @vite-ignore */ new URL(address, root).href).then(
    (module: { default: Screen }) => module.default,
    (error: unknown) => () => {
      throw error;
    },
  );
}

export async function screenFor(info: PluginInfo): Promise<GameScreen<PluginId>> {
  const draw = info.screen === undefined ? undefined : await loadOwnScreen(info.screen);
  const form = formOf(info.options);
  return {
    Table: (table) => (draw ? <OwnTable {...{ info, draw, table }} /> : <GenericTable {...{ info, table }} />),
    HowToPlay: () => (
      <div class="stack">
        {info.rules.length === 0 && <p>{t`This game comes with no rules to read.`}</p>}
        {info.rules.map((paragraph) => (
          <p key={paragraph}>{say(info.id, paragraph)}</p>
        ))}
      </div>
    ),
    Options: form.length > 0 ? (props) => <Options {...props} form={form} /> : undefined,
    BotPicker: ({ onPick }) => (
      <div class="stack">
        {info.bots.map((kind) => (
          <Button key={kind} label={shownBotName({ kind })} icon="bot" onClick={() => onPick(pluginBot(kind))} />
        ))}
      </div>
    ),
    duration: () => 0,
    askToConfirm: (move, _match, room) => labelOf(move, info.moveLabels, namesIn(room)),
    describe: (event, room) => eventLabelOf(event, info.eventLabels, namesIn(room)),
  };
}
