import type { LucideIcon } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';

interface Props {
  readonly icon: LucideIcon;
  readonly title: ComponentChildren;
  readonly children: ComponentChildren;
}

/** The inside of a link or a button of the class `home-tile`. */
export function Tile({ icon: Icon, title, children }: Props): JSX.Element {
  return (
    <>
      <Icon /> <b>{title}</b> <span class="hint">{children}</span>
    </>
  );
}
