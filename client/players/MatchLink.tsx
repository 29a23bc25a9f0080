import type { ComponentChildren, JSX } from 'preact';
import { Link } from 'wouter-preact';
import { type BySide, SIDES } from '../../shared/life/board.ts';
import { shownName } from '../../shared/players/shown-names.ts';
import { LOCALE } from '../../shared/text/language.ts';
import { t } from '../../shared/text/translate.ts';
import { Swatch } from '../board/CellIcons.tsx';

interface Props {
  /** The room's id. If it is null, the item is not a link. */
  readonly id: string | null;
  readonly players: BySide<string | null>;
  readonly details: string;
  readonly action?: string;
  readonly urgent?: boolean;
  readonly picture?: ComponentChildren;
  /** Extra content after the link. */
  readonly children?: ComponentChildren;
}

function seatName(name: string | null): string {
  return name === null ? t('Free seat') : shownName(name);
}

/** An item in a list of rooms. */
export function MatchLink({
  id,
  players,
  details,
  action,
  urgent,
  picture,
  children,
}: Props): JSX.Element {
  const content = (
    <>
      {picture}
      <span class="grow">
        <span class="row names">
          {SIDES.map((side) => (
            <span key={side} class="row">
              <Swatch side={side} /> <bdi>{seatName(players[side])}</bdi>
            </span>
          ))}
        </span>
        <span class="hint">{details}</span>
      </span>
      {action && <b class={urgent ? 'urgent' : undefined}>{action}</b>}
    </>
  );
  return (
    <li>
      {id === null ? (
        <div class="match-link">{content}</div>
      ) : (
        <Link href={`/r/${id}`} class="match-link">
          {content}
        </Link>
      )}
      {children}
    </li>
  );
}

export function joinDetails(...parts: (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join(' · ');
}

export function dateText(time: number): string {
  const date = new Date(time);
  const year = date.getFullYear() === new Date().getFullYear() ? undefined : 'numeric';
  return date.toLocaleDateString(LOCALE, { day: 'numeric', month: 'short', year });
}
