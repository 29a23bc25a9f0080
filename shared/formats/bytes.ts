import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { checkBytes } from './limits.ts';
import { FileRefusal } from './sentences.ts';

async function transform(
  bytes: Uint8Array,
  stream: CompressionStream | DecompressionStream,
): Promise<Uint8Array> {
  const reader: ReadableStreamDefaultReader<Uint8Array> = new Blob([bytes.slice()])
    .stream()
    .pipeThrough(stream)
    .getReader();
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  try {
    for (let total = 0, next = await reader.read(); !next.done; next = await reader.read()) {
      checkBytes((total += next.value.length), 'unpacked-too-large');
      chunks.push(next.value.slice());
    }
  } finally {
    await reader.cancel().catch(() => undefined);
  }
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

export function gzip(text: string): Promise<Uint8Array> {
  return transform(new TextEncoder().encode(text), new CompressionStream('gzip'));
}

async function gunzip(bytes: Uint8Array): Promise<Uint8Array> {
  // The last four bytes state the unpacked size. That may be false, so `transform` counts too. In a
  // truncated file they are noise, so a size beyond deflate's best ratio (1,032 to 1) is ignored.
  const claimed =
    bytes.length < 18
      ? 0
      : new DataView(bytes.buffer, bytes.byteOffset).getUint32(bytes.length - 4, true);
  if (claimed <= bytes.length * 1032) checkBytes(claimed, 'unpacked-too-large');
  return transform(bytes, new DecompressionStream('gzip')).catch((error: unknown) => {
    throw error instanceof FileRefusal ? error : new FileRefusal({ key: 'gzip-damaged' });
  });
}

/** A file's text, unpacked if it is gzip. It is UTF-8 unless a byte-order mark says otherwise. */
export async function textOf(bytes: Uint8Array): Promise<string> {
  checkBytes(bytes.length);
  return legacyHookDecode(bytes[0] === 0x1f && bytes[1] === 0x8b ? await gunzip(bytes) : bytes);
}
