import { signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';

export interface ReportableName {
  readonly player: string;
  readonly name: string;
  /** The room in which the player goes by that name, if it is a seat's. */
  readonly room?: string;
}

/** Other players' names on the present screen. The menu offers to report them. */
export const reportableNames = signal<readonly ReportableName[]>([]);

export function useReportableNames(names: readonly ReportableName[]): void {
  useEffect(() => {
    reportableNames.value = names;
    return () => (reportableNames.value = []);
  }, [JSON.stringify(names)]);
}
