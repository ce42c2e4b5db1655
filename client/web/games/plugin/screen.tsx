import { t } from '@lingui/core/macro';
import type { PluginId } from '../../../../shared/games/catalogue.ts';
import { formOf } from '../../../../shared/games/form.ts';
import { eventLabelOf, labelOf } from '../../../../shared/games/labels.ts';
import type { PluginInfo } from '../../../../shared/games/plugin.ts';
import type { GameScreen } from '../../match/game-screen.ts';
import { BotPicker } from './bot-picker.tsx';
import { namesIn } from './offers.ts';
import { Options } from './options.tsx';
import { ownScreen } from './own-screen.tsx';
import { say } from '../../language/say.ts';
import { GenericTable } from './table.tsx';
import './table.css';

export async function screenFor(info: PluginInfo): Promise<GameScreen<PluginId>> {
  const form = formOf(info.options);
  const generic: GameScreen<PluginId> = {
    Table: (table) => <GenericTable {...{ info, table }} />,
    HowToPlay: () => (
      <div class="stack">
        {info.rules.length === 0 && <p>{t`This game comes with no rules to read.`}</p>}
        {info.rules.map((paragraph) => (
          <p key={paragraph}>{say(info.id, paragraph)}</p>
        ))}
      </div>
    ),
    Options: form.length > 0 ? (props) => <Options {...props} form={form} /> : undefined,
    BotPicker: (props) => <BotPicker {...props} info={info} />,
    duration: () => 0,
    askToConfirm: (move, _match, room) => labelOf(move, info.moveLabels, namesIn(room)),
    describe: (event, room) => eventLabelOf(event, info.eventLabels, namesIn(room)),
    channelName: (channel) => say(info.id, channel),
  };
  return info.screen === undefined ? generic : ownScreen(info, info.screen, generic);
}
