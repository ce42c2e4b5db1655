// Reads the files as YAML, since few machines have Compose. The check of the image asks Compose itself.
import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { documentedSettings, fixedSettings, freeSettings } from './settings.ts';

interface Service {
  extends?: { file: string; service: string };
  env_file: { path: string }[];
  environment: Record<string, string | null>;
  volumes: (string | { source: string; target: string })[];
}

/** With what it extends, merged as Compose does it. */
function readService(file: string, name: string): Service {
  // The parser would warn of Compose's own tags, such as !reset.
  const own: Service = parse(readFileSync(file, 'utf8'), { merge: true, logLevel: 'error' }).services[name];
  if (!own.extends) return own;
  const base = readService(own.extends.file, own.extends.service);
  return {
    ...base,
    ...own,
    environment: { ...base.environment, ...own.environment },
    volumes: [...base.volumes, ...own.volumes],
  };
}

it("finds the settings in the manual's table", () => {
  expect(documentedSettings).toEqual(expect.arrayContaining(['PORT', 'HOST', 'REDIS_URL', 'PARLOUR_GAMES']));
});

describe.each([
  ['docker-compose.yml', 'single'],
  ['docker-compose.small.yml', 'parlour'],
  ['docker-compose.yml', 'parlour'],
])('in %s, the service %s', (file, name) => {
  const { env_file, environment, volumes } = readService(file, name);

  it('gets every setting from .env', () => {
    expect(env_file.map(({ path }) => path)).toEqual(['.env']);
    // A value under `environment` wins over env_file, so it has to take the setting in.
    const overridden = freeSettings.filter((setting) => {
      const value = environment[setting];
      return typeof value === 'string' && !value.includes(`\${${setting}:`);
    });
    expect(overridden).toEqual([]);
  });

  it('keeps its own port, address and data folder', () => {
    expect(environment).toMatchObject(fixedSettings);
  });

  it('mounts a folder of games, which is one in the checkout unless another is named', () => {
    expect(volumes).toContainEqual(
      expect.objectContaining({ source: '${PARLOUR_GAMES_DIR:-./games}', target: '/app/games', read_only: true }),
    );
    expect(existsSync('games')).toBe(true);
  });
});
