import { writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Engine } from './engine.ts';
import { outputOf, run } from './run.ts';

/** Docker itself, on the real base images, with every service of a set-up. */
export function docker(cwd: string): Engine {
  const compose = ['docker', 'compose'];
  return {
    compose,
    notRun: 'a public certificate and IPv6',
    async deploy({ file, node, front }, port) {
      const published = `127.0.0.1:${port}:${front === 'caddy' ? 80 : 3000}`;
      writeFileSync(join(cwd, 'loopback.yml'), `services:\n  ${front}:\n    ports: !override ['${published}']\n`);
      // A project of its own, so that a real Parlour's containers and volumes are never touched.
      const project = [...compose, '--project-name', basename(cwd).toLowerCase(), '-f', file, '-f', 'loopback.yml'];
      const everyService = [...project, '--profile', '*'];
      await run([...project, 'build', node], { cwd });
      return {
        up: () => run([...project, 'up', '--wait', '--wait-timeout', '180', front], { cwd }),
        async down() {
          await run([...everyService, 'logs'], { cwd });
          await run([...everyService, 'down'], { cwd });
        },
        exec: (...command) => outputOf([...project, 'exec', '-T', node, ...command], { cwd }),
        destroy: () => run([...everyService, 'down', '--volumes', '--rmi', 'local'], { cwd }),
      };
    },
  };
}
