import { CHROMIUM } from './chromium.ts';
import { ensure, NGINX, REDIS } from './programs.ts';
import { run } from './run.ts';

for (const program of [CHROMIUM, REDIS, NGINX]) ensure(program);
run('vitest run');
run('playwright test');
