import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';

interface Props {
  readonly onFile: (file: File) => void;
  readonly children: ComponentChildren;
}

export function FileButton({ onFile, children }: Props): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const chosen = ({ currentTarget }: JSX.TargetedEvent<HTMLInputElement>): void => {
    const file = currentTarget.files?.item(0);
    if (file) onFile(file);
    // Reset the input, so that choosing the same file again fires `change`.
    currentTarget.value = '';
  };
  return (
    <>
      <button type="button" class="button" onClick={() => input.current?.click()}>
        {children}
      </button>
      <input ref={input} type="file" hidden onChange={chosen} />
    </>
  );
}
