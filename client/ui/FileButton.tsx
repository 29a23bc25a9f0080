import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';

interface Props {
  /** It is given at least one. */
  readonly onFiles: (files: readonly File[]) => void;
  readonly multiple?: boolean;
  readonly children: ComponentChildren;
}

export function FileButton({ onFiles, multiple, children }: Props): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const chosen = ({ currentTarget }: JSX.TargetedEvent<HTMLInputElement>): void => {
    const files = Array.from(currentTarget.files ?? []);
    if (files.length > 0) onFiles(files);
    // Reset the input, so that choosing the same file again fires `change`.
    currentTarget.value = '';
  };
  return (
    <>
      <button type="button" class="button" onClick={() => input.current?.click()}>
        {children}
      </button>
      <input ref={input} type="file" multiple={multiple} hidden onChange={chosen} />
    </>
  );
}
