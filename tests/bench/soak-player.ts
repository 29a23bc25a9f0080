// People who play on through every kill, and note what was acknowledged.
import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { io } from 'socket.io-client';
import { quickDraft } from '../../shared/bots/search.ts';
import { pick } from '../../shared/life/random.ts';
import { makeTurn } from '../../shared/match/placement.ts';
import { emptyPosition } from '../../shared/match/position.ts';
import { parseFrame } from '../../shared/protocol/frames.ts';
import { tokenOf } from '../support/visitors.ts';

const RETRY_MS = 100;

export class SoakPlayer {
  /** By room: the side, and for each round the last draft acknowledged and those sent since. */
  matches = new Map();
  acknowledged = 0;
  faults = [];

  /** `site.roots` are the servers' addresses, of which any may be dead. */
  constructor(name, site, random) {
    Object.assign(this, { name, site, random, token: tokenOf(name) });
  }

  /** Repeats a request until it has an answer that is not "try again". */
  async request(path, body?) {
    for (; ; await sleep(RETRY_MS)) {
      const answer = await fetch(`${pick(this.random, this.site.roots)}api/${path}`, {
        method: body ? 'POST' : 'GET',
        headers: { authorization: `Bearer ${this.token}` },
        body: body && JSON.stringify(body),
      }).then(
        async (response) => response.status !== 503 && response.json().catch(() => null),
        () => null,
      );
      if (!answer) continue;
      if (answer.error) throw new Error(`${path}: ${answer.error}`);
      if (body) this.acknowledged++;
      return answer;
    }
  }

  /** Plays a room until it is finished, or until `givesUp` holds while nobody has come. */
  async play(room, givesUp = () => false) {
    const match = this.matches.get(room) ?? { rounds: [], resigns: this.random() < 0.25 };
    this.matches.set(room, match);
    while (!(await this.#visit(room, match, givesUp))) await sleep(RETRY_MS);
  }

  /** One connection. It tells whether there is no more to do in the room. */
  async #visit(room, match, givesUp) {
    const options = { transports: ['websocket'], forceNew: true, reconnection: false };
    const socket = io(pick(this.random, this.site.roots), {
      auth: { room, token: this.token },
      ...options,
    });
    let view, position;
    socket.on('frame', (frame) => (position = parseFrame(frame, position)));
    socket.on('view', (latest) => {
      if (!view) this.#checkDraft(room, match, latest);
      view = latest;
    });
    const send = async (command) => {
      // A socket that is closed would keep the command for ever.
      if (!socket.connected) return {};
      const reply = await socket.emitWithAck('command', command).catch(() => ({}));
      if (reply.ok) this.acknowledged++;
      return reply;
    };
    try {
      for (let isOpen = true; isOpen; isOpen = socket.io.engine.readyState !== 'closed') {
        await sleep(50 + this.random() * 200);
        if (!view) continue;
        if (!view.you || view.phase === 'finished') return true;
        if (view.phase === 'waiting' && givesUp() && (await send({ type: 'leave' })).ok)
          return true;
        if (view.phase === 'placing' && !view.draft.locked)
          await this.#move(match, view, position, send);
      }
      return false;
    } finally {
      socket.disconnect();
    }
  }

  async #move(match, { round, draft, settings, you }, position, send) {
    match.side = you;
    if (match.resigns && round === 2) {
      match.hasResigned ||= (await send({ type: 'resign' })).ok;
      return;
    }
    const turn = makeTurn(settings, position ?? emptyPosition(settings), you);
    const sent = { cells: quickDraft(turn, this.random), locked: this.random() < 0.4 };
    const drafts = (match.rounds[round - 1] ??= { saved: null, unanswered: [] });
    const reply = await send({ type: 'draft', round, revision: draft.revision, ...sent });
    if (reply.ok)
      Object.assign(drafts, { saved: { ...sent, revision: reply.revision }, unanswered: [] });
    else if (!reply.code || reply.code === 'unavailable') drafts.unanswered.push(sent);
  }

  /** The first view on a new connection must have the last draft that was acknowledged, or a later one. */
  #checkDraft(room, { rounds }, { round, draft }) {
    const { saved, unanswered } = rounds[round - 1] ?? {};
    if (!draft || !saved) return;
    const isDraft = ({ cells, locked }) =>
      locked === draft.locked && isDeepStrictEqual(cells, draft.cells);
    if (![saved, ...unanswered].some(isDraft))
      this.faults.push(
        `${this.name} lost revision ${saved.revision} of round ${round} in ${room}.`,
      );
  }
}
