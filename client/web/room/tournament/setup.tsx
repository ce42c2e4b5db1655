import { plural, t } from '@lingui/core/macro';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type { Bot } from '../../../../shared/games/index.ts';
import {
  mostSwissRounds,
  obstacleTo,
  roundsOf,
  suggestedFormat,
  type Format,
} from '../../../../shared/protocol/tournament-formats.ts';
import { limits } from '../../../../shared/limits.ts';
import type { TournamentSettings } from '../../../../shared/protocol/tournament.ts';
import { focusInvalidField } from '../../device/invalid-field.ts';
import { BotChoice } from '../../games/bot-choice.tsx';
import { screenOf, webGame } from '../../games/index.ts';
import { manifestOf } from '../../language/games.ts';
import { Button } from '../../ui/button.tsx';
import { Problem } from '../../ui/problem.tsx';
import { SelectRow } from '../../ui/select-row.tsx';
import { useAttempt } from '../../ui/use-attempt.ts';
import { OwnPhrases } from '../own-phrases.tsx';
import { useRoom } from '../room-context.ts';
import { Entrants } from './entrants.tsx';
import { FormatPicker } from './format-picker.tsx';
import { Allowances, AutomaticRounds } from './settings.tsx';
import './setup.css';

const usualSettings: TournamentSettings = {
  auto: false,
  takebacks: false,
  pauseSeconds: limits.roundPauseMs / 1000,
  forfeitSeconds: limits.noShowMs / 1000,
};

/** The number of players at which nobody rests or has a bye. */
function fullField(format: Format, count: number, least: number): number {
  if (format === 'split' || count < 2) return Math.max(count, least, 2);
  return format === 'knockout' ? 2 ** roundsOf(format, count) : count + (count % 2);
}

function Detour({ onBack, children }: { onBack: () => void; children: ComponentChildren }) {
  return (
    <>
      {children}
      <Button label={t({ message: 'Back', context: 'to the page before' })} takesFocus onClick={onBack} />
    </>
  );
}

/** `phrases` is the form for the room's own, while that is open. */
export function Setup({ phrases }: { phrases: ComponentChildren }) {
  const { room, isHost, send, submit, show } = useRoom();
  const [chosen, choose] = useState<Format>();
  const [chosenRounds, chooseRounds] = useState<number>();
  const [leftOut, setLeftOut] = useState<string[]>([]);
  const [bots, setBots] = useState<Bot[]>([]);
  const [botsWanted, setBotsWanted] = useState(0);
  const [settings, setSettings] = useState(usualSettings);
  const { busy, problem, attempt } = useAttempt();

  const players = room.players.filter(({ id, left }) => !left && !leftOut.includes(id)).map(({ id }) => id);
  const count = players.length + bots.length;
  const shape = manifestOf(room.game);
  const format = chosen ?? suggestedFormat(count, shape);
  const mostRounds = Math.max(mostSwissRounds(count), 1);
  const rounds = Math.max(Math.min(chosenRounds ?? roundsOf('swiss', count), mostRounds), 1);
  const missing = fullField(format, count, shape.seats.min) - count;
  const { bot } = webGame(room.game);
  const Options = screenOf(room.game)?.Options;
  const change = (changes: Partial<TournamentSettings>) => setSettings({ ...settings, ...changes });

  function addBots(kind: Bot, copies: number) {
    setBots([...bots, ...Array.from({ length: copies }, () => kind)]);
    setBotsWanted(0);
  }
  const askForBots = (copies: number) => (bot === 'pick' ? setBotsWanted(copies) : bot && addBots(bot, copies));

  async function start() {
    await submit({
      type: 'start-tournament',
      format,
      players,
      bots,
      ...settings,
      ...(format === 'swiss' && { rounds }),
    });
    show();
  }

  if (phrases) return <Detour onBack={() => show({ name: 'tournament' })}>{phrases}</Detour>;
  if (botsWanted > 0) {
    return (
      <Detour onBack={() => setBotsWanted(0)}>
        <BotChoice game={room.game} onPick={(kind) => addBots(kind, botsWanted)} />
      </Detour>
    );
  }
  return (
    <>
      <FormatPicker shape={shape} count={count} swissRounds={rounds} format={format} onPick={choose} />
      <div class="people">
        <Entrants count={count} leftOut={leftOut} bots={bots} onLeftOut={setLeftOut} onBots={setBots}>
          {bot && <Button label={t`Add a bot`} icon="bot" onClick={() => askForBots(1)} />}
        </Entrants>
        {bot && missing > 0 && (
          <div class="person">
            <small class="grow notes soft">
              {count < 2 ? t`Nobody else is here yet.` : t`With this number, not everyone has a game in every round.`}
            </small>
            <Button
              label={plural(missing, { one: 'Fill in with # bot', other: 'Fill in with # bots' })}
              onClick={() => askForBots(missing)}
            />
          </div>
        )}
        {format === 'swiss' && (
          <SelectRow
            label={t`Rounds`}
            value={rounds}
            options={Array.from({ length: mostRounds }, (_, place) => [place + 1, String(place + 1)] as const)}
            onChange={chooseRounds}
          />
        )}
        {Options && <Options room={room} isHost={isHost} send={send} />}
        <AutomaticRounds format={format} settings={settings} onChange={change} />
        <Allowances settings={settings} onChange={change} />
      </div>
      <OwnPhrases onOpen={() => show({ name: 'tournament', phrases: {} })} />
      <div class="setup-start stack">
        <Problem>{problem}</Problem>
        <Button
          label={t`Start the tournament`}
          icon="trophy"
          look="primary large"
          off={busy || !!obstacleTo(format, count, shape)}
          onClick={() => focusInvalidField() || attempt(start)}
        />
      </div>
    </>
  );
}
