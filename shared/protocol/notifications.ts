/** What the server pushes, encrypted, to the service worker. */
export interface Notification {
  readonly title: string;
  readonly body: string;
  /** The page that it opens. A later one for the same page replaces it. */
  readonly url: string;
}
