import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ensure, NGINX } from '../../scripts/programs.ts';
import { scratchFolder } from './folders.ts';
import { freePort, Program } from './program.ts';
import { Visitors } from './visitors.ts';

/** Stands in for Docker's name server. Every name has the one `address`, which a test may change. */
async function startNameServer(address) {
  const socket = createSocket('udp4').bind(0, '127.0.0.1');
  await once(socket, 'listening');
  const names = { address, port: socket.address().port, stop: () => socket.close() };
  socket.on('message', (query, from) => {
    // The query's id; "no error"; one question and one answer.
    const header = [query[0], query[1], 0x81, 0x80, 0, 1, 0, 1, 0, 0, 0, 0];
    // The question's name; type A; class IN; Docker's 600 seconds to live; four bytes of address.
    const answer = [
      0xc0,
      12,
      0,
      1,
      0,
      1,
      0,
      0,
      2,
      88,
      0,
      4,
      ...names.address.split('.').map(Number),
    ];
    socket.send(
      Buffer.from([...header, ...query.subarray(12), ...answer]),
      from.port,
      from.address,
    );
  });
  return names;
}

/** nginx with the shipped configuration before two servers, changed only in its ports and resolver. */
export async function startProxy([one, two], address = '127.0.0.1') {
  const nginx = ensure(NGINX);
  const folder = scratchFolder();
  const names = await startNameServer(address);
  const [port, firstProbes, secondProbes] = await Promise.all([1, 2, 3].map(freePort));
  const changes = {
    'resolver 127.0.0.11': `resolver 127.0.0.1:${names.port}`,
    'one:3000': `one:${one.port}`,
    'two:3000': `two:${two.port}`,
    'listen 80;': `listen 127.0.0.1:${port};`,
    8001: firstProbes,
    8002: secondProbes,
  };
  const site = readFileSync('deploy/nginx.conf', 'utf8').replace(
    new RegExp(Object.keys(changes).join('|'), 'g'),
    (text) => changes[text],
  );
  const paths = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi']
    .map((name) => `${name}_temp_path .;`)
    .join('');
  const file = join(folder.path, 'nginx.conf');
  const main = readFileSync('deploy/nginx-main.conf', 'utf8').replace(
    /include .*/,
    () => `access_log off; ${paths}\n${site}`,
  );
  // `user` counts only for root, for whom some builds default to a group that does not exist.
  writeFileSync(
    file,
    `user root daemon; daemon off; master_process off; pid pid; error_log stderr notice;\n${main}`,
  );
  const program = new Program(nginx, ['-p', folder.path, '-c', file]);
  // It logs its version once its ports are open.
  await program.prints(/\[notice\].* nginx\/\d/, 'stderr');

  const proxy = Object.assign(new Visitors(), { names, root: `http://127.0.0.1:${port}/life/` });
  return Object.assign(proxy, {
    async stop() {
      for (const client of proxy.clients) client.close();
      await program.kill('SIGKILL');
      names.stop();
      folder.remove();
    },
  });
}
