import { rowsOf } from '../../shared/life/board.ts';
import { positionsOf } from '../../shared/match/replay.ts';

/** Options for a Client that, like the page, comes back by itself. */
export const RECONNECTING = {
  reconnection: true,
  reconnectionDelay: 100,
  reconnectionDelayMax: 300,
};

/** What the room's replay says that every viewer should have ended on. */
export async function endingOf(visitors, room) {
  const { body } = await visitors.request(`api/rooms/${room}/replay`);
  const boards = Array.from(positionsOf(body), ({ board }) => rowsOf(board));
  return { replay: body, boards, ending: { result: body.result, board: boards.at(-1) } };
}

export async function seenBy(client) {
  await client.reaches('finished');
  return { result: client.view.result, board: client.boards.at(-1) };
}
