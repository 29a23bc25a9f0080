import { createECDH, createPublicKey, randomBytes, verify } from 'node:crypto';
import { once } from 'node:events';
import { createServer, globalAgent } from 'node:https';
import { buffer } from 'node:stream/consumers';
import ece from 'http_ece';
import { generate } from 'selfsigned';

const certificate = await generate([{ name: 'commonName', value: 'push service' }], {
  keyType: 'ec',
  algorithm: 'sha256',
  extensions: [{ name: 'subjectAltName', altNames: [{ type: 7, ip: '127.0.0.1' }] }],
});
// The servers that run in this process trust it from now on.
globalAgent.options.ca = certificate.cert;

/** The key that signed a request, and the claims that it signed. It throws if the signature is wrong. */
function senderOf({ authorization }) {
  const [, header, claims, signature, key] = /^vapid t=(.+)\.(.+)\.(.+), k=(.+)$/.exec(
    authorization,
  );
  const point = Buffer.from(key, 'base64url');
  const [x, y] = [point.subarray(1, 33), point.subarray(33)].map((part) =>
    part.toString('base64url'),
  );
  const publicKey = createPublicKey({ key: { kty: 'EC', crv: 'P-256', x, y }, format: 'jwk' });
  const [signed, bytes] = [Buffer.from(`${header}.${claims}`), Buffer.from(signature, 'base64url')];
  if (!verify('sha256', signed, { key: publicKey, dsaEncoding: 'ieee-p1363' }, bytes))
    throw new Error('The signature is wrong.');
  return { key, claims: JSON.parse(Buffer.from(claims, 'base64url')) };
}

/** A stand-in for a browser's push service, on loopback. It decrypts what it gets, as the browser would. */
export class PushService {
  /** Every request, whatever it was answered. */
  received = [];
  /** The next answers, each as `[status, headers]`, or null for none at all. After them it is 201. */
  answers = [];
  #browsers = new Map();

  static async start() {
    const service = new PushService();
    service.server = createServer({ key: certificate.private, cert: certificate.cert }, (...call) =>
      service.#answer(...call),
    ).listen(0, '127.0.0.1');
    await once(service.server, 'listening');
    service.host = `127.0.0.1:${service.server.address().port}`;
    return service;
  }

  /** What a browser's `subscribe` gives. */
  subscription(name) {
    const [privateKey, authSecret] = [createECDH('prime256v1'), randomBytes(16)];
    const keys = {
      p256dh: privateKey.generateKeys('base64url'),
      auth: authSecret.toString('base64url'),
    };
    this.#browsers.set(name, { privateKey, authSecret });
    return { endpoint: `https://${this.host}/${name}`, keys };
  }

  titlesFor(name) {
    return this.received.filter(({ to }) => to === name).map(({ title }) => title);
  }

  stop() {
    this.server.close().closeAllConnections();
  }

  async #answer(request, response) {
    const { url, headers } = request;
    const to = url.slice(1);
    const text = ece.decrypt(await buffer(request), {
      version: 'aes128gcm',
      ...this.#browsers.get(to),
    });
    this.received.push({
      to,
      text: String(text),
      ...JSON.parse(text),
      ...senderOf(headers),
      headers,
    });
    const answer = this.answers.length > 0 ? this.answers.shift() : [201];
    if (answer) response.writeHead(...answer).end();
  }
}
