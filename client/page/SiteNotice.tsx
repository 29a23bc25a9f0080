import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import * as z from 'zod/mini';
import { site } from '../api/site.ts';
import { SESSION, storedIn } from '../browser/storage.ts';
import { Banner } from '../ui/Banner.tsx';

/** A notice that was dismissed stays away for the life of the tab, or until its text changes. */
const stored = storedIn(SESSION, 'dismissed-notice', z.string());
const dismissed = signal(stored.read());

export function SiteNotice(): JSX.Element | null {
  const notice = site.value?.notice;
  if (!notice || notice === dismissed.value) return null;
  return (
    <div class="site-notice">
      <Banner onDismiss={() => stored.write((dismissed.value = notice))}>
        <bdi>{notice}</bdi>
      </Banner>
    </div>
  );
}
