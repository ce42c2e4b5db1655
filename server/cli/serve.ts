import { renderUnicodeCompact } from 'uqr';
import { startApp, type Surroundings } from '../app.ts';
import { readConfig } from '../config.ts';
import { pluginPaths } from '../plugins/paths.ts';
import type { ServerUrls } from '../transport/addresses.ts';

/** Whatever was acknowledged is stored already, so a shutdown that hangs can be cut short. */
const SHUTDOWN_MS = 4000;

/** The code's light modules are the drawn ones, so a terminal is told to draw them white on black. */
function qrCode(url: string): string[] {
  const lines = renderUnicodeCompact(url, { border: 2 }).split('\n');
  const inColour = process.stdout.isTTY && !process.env.NO_COLOR;
  return inColour ? lines.map((line) => `\u001b[97;40m${line}\u001b[0m`) : lines;
}

function banner({ local, network, otherNetworks }: ServerUrls, publicUrl: string | undefined): string {
  const shared = publicUrl ?? network;
  const lines = [
    'Parlour is open.',
    '',
    `On this computer:  ${local}`,
    ...(network ? [`On your network:   ${network}`] : []),
    ...otherNetworks.map((url) => `Or perhaps:        ${url}`),
    ...(publicUrl ? [`From anywhere:     ${publicUrl}`] : []),
    ...(shared ? ['', ...qrCode(shared)] : []),
  ];
  return `\n${lines.map((line) => line && `  ${line}`).join('\n')}\n\n`;
}

/** Runs the server until the process is told to stop. */
export async function serve(surroundings?: Surroundings): Promise<void> {
  const config = readConfig(process.env);
  const stopping = new Promise<string>((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve));
  const app = await startApp(config, pluginPaths(process.env.PARLOUR_GAMES), surroundings);
  process.on('uncaughtExceptionMonitor', (err) => app.log.fatal({ err }, 'Stopped by an unexpected error'));
  process.stdout.write(banner(app, config.publicUrl));

  app.log.info({ signal: await stopping }, 'Closing');
  setTimeout(() => process.exit(), SHUTDOWN_MS).unref();
  await app.close();
  app.log.info('Closed');
}
