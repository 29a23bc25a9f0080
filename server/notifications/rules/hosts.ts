// A browser gives the address to post to, so the server must not trust it.
import { Refusal } from '../../../shared/text/refusal.ts';

/** The push services of Chrome, Firefox, Safari and Edge, on the usual port. */
const KNOWN_HOSTS =
  /^(fcm\.googleapis\.com|jmt17\.google\.com|[\w.-]+\.(push\.services\.mozilla\.com|push\.apple\.com|notify\.windows\.com))$/;

/** Reads a list such as `push.example.org,localhost:8443`, into the form in which a URL gives its host. */
export function parsePushHosts(text: string): string[] {
  return text
    .split(/[\s,]+/)
    .filter(Boolean)
    .map((host) => {
      if (!/[/@?#*\\]/.test(host) && URL.canParse(`https://${host}`))
        return new URL(`https://${host}`).host;
      throw new Refusal('invalid', `"${host}" is not a push host, such as push.example.org:8443.`);
    });
}

/** Why nothing may be posted to an address; null if it may. */
export function endpointRefusal(endpoint: string, addedHosts: readonly string[]): Refusal | null {
  const url = URL.canParse(endpoint) ? new URL(endpoint) : null;
  if (url?.protocol !== 'https:' || url.username || url.password)
    return new Refusal('invalid', 'endpoint must be an HTTPS address, with no user or password.');
  if (KNOWN_HOSTS.test(url.host) || addedHosts.includes(url.host)) return null;
  return new Refusal('invalid', { key: 'push-service-unknown', host: url.host });
}
