import { test as base } from 'vitest';
import { scratchFolder } from './folders.ts';
import { Site } from './site.ts';

export const test = base.extend<{ site: Site; folder: string }>({
  site: async ({}, use) => {
    const site = await Site.start();
    await use(site);
    await site.stop();
  },
  folder: async ({}, use) => {
    const folder = scratchFolder();
    await use(folder.path);
    folder.remove();
  },
});
