import type { JSX } from 'preact';

interface TextProps extends Pick<
  JSX.InputHTMLAttributes<HTMLInputElement>,
  'autocapitalize' | 'autocomplete' | 'maxLength' | 'spellcheck'
> {
  readonly label: string;
  readonly value: string;
  readonly onInput: (value: string) => void;
}

export function TextField({ label, onInput, ...rest }: TextProps): JSX.Element {
  return (
    <label class="field">
      {label}
      <input {...rest} onInput={({ currentTarget }) => onInput(currentTarget.value)} />
    </label>
  );
}

interface NumberProps {
  readonly label: string;
  readonly value: string;
  readonly range: readonly [number, number];
  readonly placeholder?: string;
  readonly disabled?: boolean;
  readonly onInput: (value: string) => void;
}

/**
 * A Chinese or Japanese keyboard may give full-width digits, which a number field can discard. This
 * types plain ones in their place. Text that is still being composed cannot be intercepted.
 */
function typePlainDigits(event: InputEvent): void {
  const plain = event.data?.normalize('NFKC');
  if (!plain || plain === event.data || !event.cancelable) return;
  event.preventDefault();
  // A number field has no `setRangeText`, so only this inserts at the caret.
  document.execCommand('insertText', false, plain);
}

export function NumberField({
  label,
  range: [min, max],
  onInput,
  ...rest
}: NumberProps): JSX.Element {
  return (
    <label class="field">
      {label}
      <input
        type="number"
        inputMode="numeric"
        min={min}
        max={max}
        {...rest}
        onBeforeInput={typePlainDigits}
        onInput={({ currentTarget }) => onInput(currentTarget.value)}
      />
    </label>
  );
}

interface ChoiceProps<T extends string> {
  readonly label: string;
  readonly value: T;
  readonly options: readonly (readonly [value: T, text: string])[];
  readonly disabled?: boolean;
  readonly onChange: (value: T) => void;
}

export function ChoiceField<T extends string>({
  label,
  value,
  options,
  disabled,
  onChange,
}: ChoiceProps<T>): JSX.Element {
  return (
    <label class="field">
      {label}
      <select
        value={value}
        disabled={disabled}
        onChange={({ currentTarget }) => onChange(options[currentTarget.selectedIndex][0])}
      >
        {options.map(([option, text]) => (
          <option key={option} value={option}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

interface CheckProps {
  readonly label: string;
  readonly checked: boolean;
  readonly disabled?: boolean;
  readonly onChange: (checked: boolean) => void;
}

export function CheckField({ label, checked, disabled, onChange }: CheckProps): JSX.Element {
  return (
    <label class="check">
      <input
        type="checkbox"
        checked={checked}
        disabled={disabled}
        onChange={({ currentTarget }) => onChange(currentTarget.checked)}
      />
      {label}
    </label>
  );
}
