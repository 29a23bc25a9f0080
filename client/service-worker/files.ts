// The page's files, stored for when the server cannot be reached. Nothing else is stored, so the API never is.
import { PAGES } from '../../shared/protocol/pages.ts';

declare const self: ServiceWorkerGlobalScope;

/** The build fills this in, by language. The paths are relative to the home page, and `entry` is the page's script. */
declare const BUILDS: Record<string, { id: string; entry: string; files: string[] }>;

/** The page registers the worker with its own language in the address. */
const LANGUAGE = new URLSearchParams(location.search).get('lang') ?? 'en';
const BUILD = BUILDS[LANGUAGE];

/** How long a page waits for the server before its stored copy opens instead. */
const PATIENCE_MS = 4000;

const ROOT = self.registration.scope;

/** Two sites may share an origin, under different prefixes. */
const PREFIX = `p2life build ${ROOT} `;
const CACHE = PREFIX + BUILD.id;

/** The oldest comes first. */
async function storedBuilds(): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX));
}

async function download(url: string): Promise<Response> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} was answered with ${response.status}.`);
  return response;
}

/** It fetches one file at a time, so as not to crowd out the page. The page comes last, and marks the build as whole. */
export async function storeBuild(): Promise<void> {
  // After a rollback this build may be stored already, and must now count as the newest.
  await caches.delete(CACHE);
  const cache = await caches.open(CACHE);
  for (const path of BUILD.files) await cache.put(ROOT + path, await download(ROOT + path));
  const page = await download(`${ROOT}?lang=${LANGUAGE}`);
  if (!(await page.clone().text()).includes(BUILD.entry))
    throw new Error('The server has another build by now.');
  await cache.put(ROOT, page);
}

export async function removeOlderBuilds(): Promise<void> {
  const builds = await storedBuilds();
  for (const name of builds.slice(0, builds.indexOf(CACHE))) await caches.delete(name);
}

async function newestCopy(url: string): Promise<Response | undefined> {
  for (const cacheName of (await storedBuilds()).reverse()) {
    const copy = await caches.match(url, { cacheName, ignoreVary: true });
    if (copy) return copy;
  }
  return undefined;
}

/** The stored page is the home page, whose base must be made to hold at any depth. */
async function storedPage(): Promise<Response | undefined> {
  const page = await newestCopy(ROOT);
  return (
    page &&
    new Response((await page.text()).replace('<base href="./"', `<base href="${ROOT}"`), page)
  );
}

/** A status from 500 up is that of a proxy whose server has stopped. */
async function serverOrCopy(
  request: Request,
  readCopy: () => Promise<Response | undefined>,
): Promise<Response> {
  const answer = fetch(request);
  const late = new Promise<null>((resolve) => setTimeout(resolve, PATIENCE_MS, null));
  const response = await Promise.race([answer.catch(() => null), late]);
  return response && response.status < 500 ? response : ((await readCopy()) ?? answer);
}

/** Gives null for a request that the browser should handle as if there were no service worker. */
export function answerFor(request: Request): Promise<Response> | null {
  const { url, method, mode } = request;
  if (method !== 'GET' || !url.startsWith(ROOT)) return null;
  const [path] = url.slice(ROOT.length).split(/[?#]/);
  // An asset's name changes with its content, so any copy will do.
  if (path.startsWith('assets/'))
    return caches.match(url, { ignoreVary: true }).then((copy) => copy ?? fetch(request));
  if (BUILD.files.includes(path)) return serverOrCopy(request, () => newestCopy(ROOT + path));
  return mode === 'navigate' && PAGES.test(`/${path}`) ? serverOrCopy(request, storedPage) : null;
}
