import { spawnSync } from 'node:child_process';
import { networkInterfaces } from 'node:os';
import { requireProgram } from './engine.ts';

const hasOnlyLoopback = () =>
  Object.values(networkInterfaces()).every((addresses) => addresses.every(({ internal }) => internal));

/**
 * An old browser has known security holes, and any browser calls its makers as it starts. So this runs the whole
 * command again, test server and all, in a Linux network namespace that has only loopback.
 */
export function leaveTheNetwork(): void {
  if (process.env.ENGINES_IN_NAMESPACE) {
    if (!hasOnlyLoopback()) throw new Error('The engine tests can still reach a network.');
    return;
  }
  const unshare = requireProgram(['unshare'], 'util-linux');
  const withLoopback = ['sh', '-c', '"$0" link set lo up && exec "$@"', requireProgram(['ip'], 'iproute2')];
  const { status } = spawnSync(unshare, ['--map-root-user', '--net', ...withLoopback, ...process.argv], {
    env: { ...process.env, ENGINES_IN_NAMESPACE: 'yes' },
    stdio: 'inherit',
  });
  process.exit(status ?? 1);
}
