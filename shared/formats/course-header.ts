// Reads the titles and the size above a course file's cells. If a malformed size were skipped as a
// title, the first cell would be read as the size. So a line counts as a title only if it cannot be
// a size.
import type { Size } from '../life/board.ts';
import { halfWidth } from '../text/words.ts';
import { adviceFor, fieldsOf, INTEGER, pairIn } from './fields.ts';
import { checkSize } from './limits.ts';
import { atLine, type Line, LineRefusal, linesOf, quoted } from './lines.ts';
import { FileRefusal } from './sentences.ts';

// Rows and columns may be named in any of the page's languages.
const DOWN = /^(n?rows?|height|h|y|r|filas?|lignes?|zeilen?|行)$/;
const ACROSS = /^(n?col(umn)?s?|width|w|x|c|columnas?|colonnes?|spalten?|列)$/;
export const SIZE_WORD =
  /\b(rows?|col(umn)?s?|size|dim(ension)?s?|width|height|grid|board|world|shape)\b/i;
const NO_VALUE = /^(nan|n\/?a|null|none|nil|undefined|-?inf(inity)?|\?+|#.*)$/i;
const DATE_OR_TIME = /\d{1,4}([-/.])\d\d?\1\d{1,4}|\b\d\d?:\d\d(:\d\d)?\b/g;

export interface CourseHeader {
  readonly size: Size;
  readonly sizeLine: number;
  readonly comments: string[];
  readonly isColumnFirst: boolean;
}

/** The axes that the words of a line name, in order. "Rows" names the height, for example. */
function axesIn(text: string): (keyof Size)[] {
  const words =
    text
      .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
      .toLowerCase()
      .match(/\p{L}+/gu) ?? [];
  // In "rows x cols", the x is a multiplication sign and not an axis.
  const named = words.filter(
    (word, at) =>
      word !== 'x' ||
      !(DOWN.test(words[at - 1] ?? '') || ACROSS.test(words[at - 1] ?? '')) ||
      at === words.length - 1,
  );
  return named.flatMap((word): (keyof Size)[] =>
    DOWN.test(word) ? ['height'] : ACROSS.test(word) ? ['width'] : [],
  );
}

/** The axis of the first column, if the line is a header that names both. */
function firstAxisOf(text: string): keyof Size | null {
  const names = text.replace(/^(#|\/\/)\s*/, '').split(/[,;\t|]/.test(text) ? /[,;\t|]/ : /\s+/);
  const [first, second] = names.map((name) => axesIn(name).at(0));
  return first && second && first !== second && !/\d/.test(text) ? first : null;
}

/** What a line such as "Size: 6 8", "width 8, height 6" or "Rows: 6" says of the size. */
function labelledSize(text: string, isColumnFirst: boolean): Partial<Size> | null {
  const content = fieldsOf(text).join(' ');
  if (/[-+.]\d/.test(content)) return null;
  const [numbers, axes] = [content.match(/\d+/g)?.map(Number) ?? [], axesIn(content)];
  if (
    numbers.length > 0 &&
    numbers.length === axes.length &&
    new Set(axes).size === axes.length &&
    (axes.length === 2 || SIZE_WORD.test(content))
  )
    return Object.fromEntries(axes.map((axis, at) => [axis, numbers[at]]));
  const label = /^(\D+)\d+ \d+$/.exec(content)?.[1] ?? '';
  const isSize =
    axes.length === 0 && /^((the|grid|board|world|size|dim(ension)?s?|shape)\W*)+$/i.test(label);
  return isSize ? sizeOf(numbers, isColumnFirst) : null;
}

function sizeOf([first, second]: readonly number[], isColumnFirst: boolean): Size {
  return isColumnFirst ? { width: first, height: second } : { width: second, height: first };
}

function isTitle(text: string): boolean {
  const fields = fieldsOf(text);
  if (fields.length <= 2 && fields.some((field) => NO_VALUE.test(field))) return false;
  const numbers = fields.join(' ').replace(DATE_OR_TIME, '').match(/\d+/g)?.length ?? 0;
  if (numbers !== 1) return numbers === 0;
  const isHalfPair =
    fields.length === 2 &&
    (/\w"?\s*[,;\t]\s*"?\w/.test(text) || INTEGER.test(fields[0]) || /^[\dOolI]+$/.test(fields[0]));
  return (
    (text.match(/\p{L}/gu)?.length ?? 0) > 2 &&
    !isHalfPair &&
    !(fields.length <= 3 && SIZE_WORD.test(text))
  );
}

function notSize({ text, number }: Line): LineRefusal {
  return new LineRefusal(
    number,
    { key: 'not-a-size', text: quoted(text) },
    adviceFor(text) ?? { key: 'perhaps-title' },
  );
}

export function readCourseHeader(text: string): CourseHeader {
  const comments: string[] = [];
  let isColumnFirst = false;
  /** The first line of a size that takes two, such as "Rows: 6" and then "Columns: 8". */
  let half: { line: Line; size: Partial<Size> } | null = null;
  for (const line of linesOf(text)) {
    const plain = halfWidth(line.text);
    const axis = firstAxisOf(plain);
    if (axis) isColumnFirst = axis === 'width';
    if (fieldsOf(plain).length === 0) continue;
    const pair = pairIn(plain);
    const stated: Partial<Size> | null = pair
      ? sizeOf(pair, isColumnFirst)
      : labelledSize(plain, isColumnFirst);
    if (half && (pair || !stated)) throw notSize(half.line);
    if (!stated) {
      if (!isTitle(plain)) throw notSize(line);
      comments.push(line.text);
      continue;
    }
    const { width, height } = { ...half?.size, ...stated };
    if (width === undefined || height === undefined) {
      half = { line, size: stated };
      continue;
    }
    if (width < 1 || height < 1) throw new LineRefusal(line.number, { key: 'size-not-positive' });
    atLine(line.number, () => checkSize({ width, height }, 'grid-too-large'));
    return { size: { width, height }, sizeLine: line.number, comments, isColumnFirst };
  }
  throw new FileRefusal({ key: 'size-missing' });
}
