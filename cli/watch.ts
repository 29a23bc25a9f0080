import type { Position } from '../shared/match/position.ts';
import { parseRoomUrl } from '../shared/protocol/address.ts';
import type { View } from '../shared/protocol/views.ts';
import { follow, type Follower } from '../shared/referee/follow.ts';
import { linkFrom } from './links.ts';
import {
  boardJson,
  boardText,
  describePosition,
  describeView,
  liveNarrator,
  printerWithoutRepeats,
  resultJson,
} from './narration.ts';
import { canDraw, pictureOf, redraw } from './picture.ts';

export interface WatchOptions {
  readonly json?: boolean;
  readonly server?: string;
}

export async function watch(url: string, { json, server }: WatchOptions): Promise<void> {
  const address = parseRoomUrl(await linkFrom(url, server));
  await follow(address, { report: liveNarrator() }, json ? jsonFollower : humanFollower());
}

const jsonFollower: Follower = {
  position: (position) => console.log(boardJson(position)),
  view(view) {
    if (view.phase === 'finished') console.log(resultJson(view.result));
  },
};

/** Draws in place on a terminal; elsewhere prints one board after another. */
function humanFollower(): Follower {
  const printStatus = printerWithoutRepeats();
  let view: View | undefined;
  let position: Position | undefined;
  let printed: Position | undefined;

  const show = (): void => {
    if (!view) return;
    if (position && canDraw(position)) {
      redraw([
        ...pictureOf(position),
        describePosition(view.settings, position),
        describeView(view),
      ]);
      return;
    }
    if (position && position !== printed) {
      console.log(boardText(view.settings, position));
      printed = position;
    }
    printStatus(describeView(view));
  };
  return {
    position(next) {
      position = next;
      show();
    },
    view(next) {
      view = next;
      show();
    },
  };
}
