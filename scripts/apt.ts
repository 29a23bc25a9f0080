import which from 'which';
import { succeeds } from './run.ts';

/** Installs a Debian package where that needs no password; tells whether it did. */
export function aptInstall(name: string): boolean {
  if (!which.sync('apt-get', { nothrow: true })) return false;
  const root = process.getuid?.() === 0;
  if (!root && !succeeds('sudo -n true 2>/dev/null')) return false;
  const apt = `${root ? '' : 'sudo -n '}env DEBIAN_FRONTEND=noninteractive apt-get -qq`;
  return succeeds(`${apt} update && ${apt} install -y --no-install-recommends ${name}`);
}
