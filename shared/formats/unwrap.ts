// Strips the markup that forums, chats and web pages put around a pattern.

const CODE_BLOCK =
  /\[code[^\]\n]*\](.*?)(?:\[\/code\]|$)|<(?:pre|code)\b[^>\n]*>(.*?)(?:<\/(?:pre|code)>|$)|(?:```|~~~)(?:[a-z]+(?=\n))?(.*?)(?:```|~~~|$)|`([^`]+)`/gis;
const QUOTING = /^(?:[ \t]*(?:>|&gt;))+/gm;
const MARKUP =
  /<\/?(?:pre|code|p|div|span)\b[^>\n]*>|\[\/?(?:quote|spoiler|url|b|i)\b[^\]\n]*\]|\|\||[\u200b\u2060\u00ad]/gi;
const JOINED_HEADER = /\bx ?= ?\d+ ?,? ?y ?= ?\d+(?: ?,? ?rule ?= ?\S+)?/gi;

/** Keeps only the line breaks, so that errors still give the right line numbers. */
function blank(text: string): string {
  return text.replace(/[^\n]+/g, '');
}

/** If the text has code blocks, keeps only their contents. */
function codeIn(text: string): string {
  let [code, end] = ['', 0];
  for (const { 0: whole, index, ...groups } of text.matchAll(CODE_BLOCK)) {
    code +=
      (blank(text.slice(end, index)) || (end > 0 ? '\n' : '')) +
      (groups[1] ?? groups[2] ?? groups[3] ?? groups[4]);
    end = index + whole.length;
  }
  return end > 0 ? code : text;
}

/** Gives the header, and each comment above it, a line of its own. */
function splitAtHeader(line: string): string {
  const [header] = line.matchAll(JOINED_HEADER);
  if (!header) return line;
  const comments = line.slice(0, header.index).split(/\s(?=#[A-Z])/);
  return [...comments, header[0], line.slice(header.index + header[0].length)]
    .filter((part) => part.trim())
    .join('\n');
}

export function unwrapped(text: string): string {
  return codeIn(text.replace(QUOTING, ''))
    .replace(/<br ?\/?>\n?|\\n/gi, '\n')
    .replaceAll('&nbsp;', ' ')
    .replace(MARKUP, '')
    .replace(/^(\s*)["“'‘](.*!)\s*["”'’]\s*$/s, '$1$2')
    .replace(/^.*=.*$/gm, splitAtHeader);
}
