// What a chat shows for a link. Of a room it learns nothing until the match is over.
import { setTimeout as sleep } from 'node:timers/promises';
import escapeHtml from 'escape-html';
import type { Request, RequestHandler } from 'express';
import { headlineOf, reasonOf, resultSentences } from '../../shared/match/result-messages.ts';
import { shownNames } from '../../shared/players/shown-names.ts';
import { givenNamesOf } from '../../shared/protocol/views.ts';
import { sentenceIn } from '../../shared/text/message.ts';
import { Refusal } from '../../shared/text/refusal.ts';
import type { Translate } from '../../shared/text/translate.ts';
import type { Ending } from '../rooms/service.ts';
import { charge, type TransportContext } from './context.ts';
import { previewPicture } from './preview-picture.ts';

/** A page does not wait longer than this for its preview. */
const LOOKUP_MS = 300;

/** Encoding a picture takes some ms, so it counts as this many requests. */
const PICTURE_COST = 15;

/** The page must load whatever has become of the room, or of the store. */
function endingIfAtHand(
  id: string,
  request: Request,
  context: TransportContext,
): Promise<Ending | null> {
  const found = charge(request, context)
    .then(() => context.rooms.ending(id))
    .catch(() => null);
  return Promise.race([found, sleep(LOOKUP_MS, null, { ref: false })]);
}

export async function previewTags(
  request: Request,
  context: TransportContext,
  t: Translate,
): Promise<string> {
  const root = context.proxy.rootOf(request);
  const id = /^\/r\/([\w-]+)/.exec(request.path)?.[1];
  const ending = id && (await endingIfAtHand(id, request, context));
  const tags = {
    type: 'website',
    site_name: 'P2life',
    title: t('P2life: the Game of Life for two'),
    description: t(
      'Place your cells in secret, then watch them fight for the board. No account needed.',
    ),
    image: `${root}preview.png`,
  };
  const description = `<meta name="description" content="${escapeHtml(tags.description)}" />`;
  if (request.path.startsWith('/a/')) tags.title = t('Join this arena of P2life');
  if (id) tags.title = t('Join this match of P2life');
  if (ending) {
    const { result, settings } = ending.view;
    const names = shownNames(givenNamesOf(ending.view), t);
    const sentences = resultSentences(t);
    const headline = sentenceIn(sentences, headlineOf(result, names));
    const reason = sentenceIn(sentences, reasonOf(result, settings, names));
    tags.title = t('{blue} against {orange}: {headline}', { ...names, headline });
    tags.description = t('{reason} Watch the replay, or review it.', { reason });
    tags.image = `${root}r/${id}/preview.png`;
  }
  return Object.entries(tags)
    .map(([name, content]) => `<meta property="og:${name}" content="${escapeHtml(content)}" />`)
    .concat(description)
    .join('');
}

export function servePreviewPicture(context: TransportContext): RequestHandler<{ id: string }> {
  return async (request, response) => {
    await charge(request, context, PICTURE_COST);
    const ending = await context.rooms.ending(request.params.id);
    if (!ending) throw new Refusal('not-now', 'There is no picture until the match is over.');
    const { view, position } = ending;
    response
      .type('png')
      .set({ 'Cache-Control': 'max-age=86400', 'Cross-Origin-Resource-Policy': 'cross-origin' })
      .end(previewPicture(view.settings, position, view.result));
  };
}
