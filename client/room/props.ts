import type { View } from '../../shared/protocol/views.ts';
import type { RoomSession } from './session.ts';

export interface RoomProps<Phase extends View = View> {
  readonly session: RoomSession;
  readonly view: Phase;
}
