/**
 * The system counts a mouse's clicks. Not every browser counts taps, so these limits define a
 * double tap.
 */
const DOUBLE_TAP_MS = 350;
const DOUBLE_TAP_PIXELS = 24;

interface Click {
  readonly control: Element;
  readonly meaning: string;
  readonly event: MouseEvent;
}

function controlAt({ target }: Event): Element | null {
  return target instanceof Element ? target.closest('button, a') : null;
}

function meaningOf(control: Element): string {
  const [label, pressed] = ['aria-label', 'aria-pressed'].map((name) => control.getAttribute(name));
  return `${label ?? control.textContent} ${pressed}`;
}

function isSecondTap(first: MouseEvent, second: PointerEvent): boolean {
  return (
    second.timeStamp - first.timeStamp < DOUBLE_TAP_MS &&
    Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY) < DOUBLE_TAP_PIXELS
  );
}

/**
 * Drops the second click of a double click if the first changed the control under the pointer,
 * since nobody meant to press the new control. Repeated clicks on an unchanged control all count.
 */
export function ignoreStrayClicks(): void {
  let first: Click | null = null;
  let mouse = true;

  const dropIfStray = (event: Event): boolean => {
    if (!first) return false;
    if (controlAt(event) === first.control && meaningOf(first.control) === first.meaning)
      return false;
    event.preventDefault();
    event.stopImmediatePropagation();
    return true;
  };
  const pointerDown = (event: PointerEvent): void => {
    mouse = event.pointerType === 'mouse';
    if (mouse) return;
    if (first && !isSecondTap(first.event, event)) first = null;
    dropIfStray(event);
  };
  // Pointer events do not carry the count of clicks.
  const mouseDown = (event: MouseEvent): void => {
    if (mouse && event.detail < 2) first = null;
    dropIfStray(event);
  };
  const click = (event: MouseEvent): void => {
    const byKeyOrScript = event.detail === 0;
    if (byKeyOrScript || dropIfStray(event)) return;
    const control = controlAt(event);
    first = control && { control, meaning: meaningOf(control), event };
  };
  addEventListener('pointerdown', pointerDown, true);
  addEventListener('mousedown', mouseDown, true);
  addEventListener('click', click, true);
}
