import type { Sandbox } from './sandbox.ts';

export interface DialogProps {
  readonly sandbox: Sandbox;
  readonly onClose: () => void;
}

export type DialogName = 'grid' | 'cells' | 'soup' | 'generation' | 'library' | 'import' | 'export';
