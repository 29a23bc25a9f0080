import { Socket } from 'node:net';
import pg from 'pg';
import { codeOf, messageOf, Refusal } from '../../../shared/text/refusal.ts';

const NO_TLS = 'The server does not support SSL connections';

/** Reads a URL's TLS settings as libpq does, since that is what providers write their URLs for. */
function withTls(url: string): { connectionString: string; mayGoWithout: boolean } {
  const [base, query] = url.split('?');
  const settings = new URLSearchParams(query);
  if (settings.get('sslrootcert') === 'system') {
    settings.delete('sslrootcert');
    settings.set('sslmode', 'verify-full');
  }
  const asked = settings.get('sslmode') ?? process.env.PGSSLMODE ?? 'prefer';
  const mode = { allow: 'prefer', 'no-verify': 'require' }[asked] ?? asked;
  const isRequired = ['true', '1'].includes(settings.get('ssl') ?? '');
  settings.set('sslmode', mode);
  settings.set('uselibpqcompat', 'true');
  return {
    connectionString: `${base}?${settings.toString()}`,
    mayGoWithout: mode === 'prefer' && !isRequired,
  };
}

function makeClient(connectionString: string, signal: AbortSignal): pg.Client {
  signal.throwIfAborted();
  const settings = {
    connectionString,
    fallback_application_name: 'p2life',
    enableChannelBinding: true,
    // A query is sent without waiting for the answers to those before it.
    pipeline: true,
    stream: () => new Socket({ signal }),
  };
  try {
    return new pg.Client(settings);
  } catch (error) {
    // The URL may hold a password, so it is not repeated.
    throw new Refusal(
      'invalid',
      `The PostgreSQL URL cannot be used (${messageOf(error)}). It looks like postgres://user:password@host:5432/database.`,
    );
  }
}

/** Opens one connection, which closes when the attempt is aborted, and aborts it when it fails. */
export async function connect(url: string, attempt: AbortController): Promise<pg.Client> {
  const { connectionString, mayGoWithout } = withTls(url);
  const open = async (address: string): Promise<pg.Client> => {
    const client = makeClient(address, attempt.signal);
    await client.connect();
    return client.on('error', (error) => attempt.abort(error));
  };
  return open(connectionString).catch((error: unknown) => {
    if (!mayGoWithout || messageOf(error) !== NO_TLS) throw error;
    return open(`${connectionString}&sslmode=disable`);
  });
}

/** Words an error in connecting that only the owner can mend. It gives null for any other. */
export function refusalFor(error: unknown): Refusal | null {
  const [code, message] = [codeOf(error), messageOf(error)];
  const refusal = (text: string): Refusal => new Refusal('invalid', text);
  if (code === '28P01' || /password/i.test(message))
    return refusal('PostgreSQL did not accept the user name and password in its URL.');
  // These are the classes of a login that is not allowed, an unknown database, and a missing right.
  if (/^(28|3D|42501)/.test(code)) return refusal(`PostgreSQL refuses this server: ${message}.`);
  if (message === NO_TLS) return refusal('The URL asks for TLS, which this PostgreSQL lacks.');
  if (!/CERT|UNABLE_TO_VERIFY/.test(code)) return null;
  return refusal(
    `PostgreSQL's certificate is not trusted (${message}). Add sslrootcert=FILE to the URL, with your provider's certificate.`,
  );
}
