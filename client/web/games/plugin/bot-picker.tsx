import { t } from '@lingui/core/macro';
import type { PluginId } from '../../../../shared/games/catalogue.ts';
import type { Bot } from '../../../../shared/games/index.ts';
import type { PluginInfo } from '../../../../shared/games/plugin.ts';
import { isSearchBot } from '../../../../shared/games/search-bot.ts';
import { pluginBots } from '../../../../shared/protocol/seats.ts';
import { shownBotName } from '../../language/shown-names.ts';
import type { BotPickerProps } from '../../match/game-screen.ts';
import { Icon } from '../../ui/icon.tsx';
import './bot-picker.css';

function mannerOf(bot: Bot): string | undefined {
  if (!isSearchBot(bot)) return undefined;
  return [t`Easy. Barely looks ahead.`, t`Medium. Weighs up its moves.`, t`Hard. Thinks long and far.`][bot.level - 1];
}

export function BotPicker({ info, onPick }: { info: PluginInfo } & BotPickerProps<PluginId>) {
  return (
    <div class="stack">
      {pluginBots(info).map((bot, place) => (
        <button key={place} class="button plugin-bot" onClick={() => onPick(bot)}>
          <Icon name="bot" />
          <span class="grow">
            {shownBotName(bot)} <small class="soft">{mannerOf(bot)}</small>
          </span>
        </button>
      ))}
    </div>
  );
}
