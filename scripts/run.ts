import { spawnSync } from 'node:child_process';

/** Runs a shell command in this terminal and tells whether it succeeded. */
export function succeeds(command: string): boolean {
  return spawnSync(command, { shell: true, stdio: 'inherit' }).status === 0;
}

/** Runs a shell command, and ends this process if it fails. */
export function run(command: string): void {
  if (!succeeds(command)) process.exit(1);
}
