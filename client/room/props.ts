import type { View } from '../../shared/protocol/views.ts';
import type { ReplayPlayer } from '../replay/player.ts';
import type { DraftEditor } from './editor.ts';
import type { RoomSession } from './session.ts';

export interface RoomProps<Phase extends View = View> {
  readonly session: RoomSession;
  readonly view: Phase;
}

export interface StageProps extends RoomProps {
  /** Set while the viewer is placing. */
  readonly editor: DraftEditor | null;
  readonly replay: ReplayPlayer | null;
}

export interface EditorProps {
  readonly session: RoomSession;
  readonly editor: DraftEditor;
}
