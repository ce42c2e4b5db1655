import { Command, InvalidArgumentError, Option } from 'commander';

const systemIds = ['parlour', 'earlier', 'colyseus', 'boardgame', 'boardgame-files'] as const;
const neighbourIds = ['perfect', 'intents', 'joins', 'analyses', 'saves', 'oversized'] as const;

export interface Options {
  systems: (typeof systemIds)[number][];
  neighbours: (typeof neighbourIds)[number][];
  paces: ('saturated' | 'paced')[];
  rounds: number;
  seconds: number;
  warmUp: number;
  rooms: number;
  stored: number;
  matches: number;
  idleSeconds: number;
  players: number;
  minutes: number;
  nodeArgs: string[];
  chart?: boolean;
  earlier?: string;
}

function positive(text: string): number {
  if (!(Number(text) > 0 && Number.isFinite(Number(text)))) throw new InvalidArgumentError('Give a number above 0.');
  return Number(text);
}

function whole(text: string): number {
  if (!Number.isInteger(positive(text))) throw new InvalidArgumentError('Give a whole number.');
  return Number(text);
}

function someOf(flag: string, description: string, choices: readonly string[]): Option {
  return new Option(`${flag} <a,b>`, description).default(choices, choices.join()).argParser((text) => {
    const chosen = text.split(',');
    if (chosen.some((each) => !choices.includes(each)))
      throw new InvalidArgumentError(`Choose from ${choices.join()}.`);
    return choices.filter((each) => chosen.includes(each));
  });
}

export function readOptions(scenarios: string[]): Options & { scenarios: string[] } {
  const command = new Command('npm run bench --')
    .description('Measures Parlour on the loopback interface. Exits with 1 if a target is missed.')
    .addOption(
      someOf('--scenarios', `from ${scenarios.join()}`, scenarios).default(['peers', 'memory'], 'peers,memory'),
    )
    .addOption(someOf('--systems', 'for peers and memory', systemIds))
    .addOption(someOf('--paces', 'for peers and plugin', ['saturated', 'paced']))
    .addOption(someOf('--neighbours', 'for fairness', neighbourIds))
    .option('--rounds <n>', 'how often each case is measured, each time on a new server', whole, 3)
    .option('--seconds <n>', 'the length of one measurement', positive, 5)
    .option('--warm-up <seconds>', 'play on each new server before it is measured', positive, 3)
    .option('--rooms <n>', 'rooms at play; the growth and memory scenarios use multiples of it', whole, 200)
    .option('--stored <n>', 'rooms on disk, for stored', whole, 100_000)
    .option('--matches <n>', 'finished in the old room, for history', whole, 5000)
    .option('--idle-seconds <n>', 'for idle; the default is one heartbeat of every socket', positive, 25)
    .option('--players <n>', 'for soak', whole, 10_000)
    .option('--minutes <n>', 'for soak', positive, 20)
    .option(
      '--node-args <args>',
      "for Parlour's Node, such as --node-args=--cpu-prof",
      (text) => text.trim().split(/\s+/),
      [],
    )
    .option('--earlier <folder>', 'a built checkout of release 2.0, for peers, memory, round and slow-disk')
    .option('--chart', 'write docs/performance.svg from the peers scenario');
  const options = command.parse().opts<Options & { scenarios: string[] }>();
  return { ...options, systems: options.systems.filter((id) => id !== 'earlier' || options.earlier) };
}
