/** What each text node said before a translation took its place. */
const originals = new WeakMap<Node, string>();

/** Browsers' translators wrap text in `<font>`, which the page itself never uses. */
function isTranslation(node: Node): boolean {
  return node.nodeName === 'FONT';
}

/** Puts the text nodes that a translator took out back in their places, empty. */
function putBack({ target, removedNodes, nextSibling }: MutationRecord): void {
  for (const node of Array.from(removedNodes)) {
    if (!(node instanceof Text)) continue;
    // A translator may have moved the node into its own element, which then needs a copy.
    if (node.parentNode !== target) node.replaceWith(node.cloneNode());
    target.insertBefore(node, nextSibling?.parentNode === target ? nextSibling : null);
    if (!originals.has(node)) originals.set(node, node.data);
    node.data = '';
  }
}

function dropTranslation(parent: Node): void {
  for (const node of Array.from(parent.childNodes)) {
    const original = originals.get(node);
    originals.delete(node);
    if (original !== undefined) node.nodeValue = original;
    else if (isTranslation(node)) node.remove();
  }
}

/** Going back to the page's own language, a translator may put in copies of our text nodes. */
function dropCopies({ addedNodes }: MutationRecord): void {
  for (const node of Array.from(addedNodes))
    if (node instanceof Text && !originals.has(node)) node.remove();
}

function reconcile(records: readonly MutationRecord[]): void {
  const parentsWhere = (change: 'addedNodes' | 'removedNodes'): Set<Node> =>
    new Set(
      records.flatMap((record) =>
        Array.from(record[change]).some(isTranslation) ? [record.target] : [],
      ),
    );
  const translated = parentsWhere('addedNodes');
  const reverted = parentsWhere('removedNodes');
  const changed = new Set<Node | null>();

  // Go in reverse, so that each mutation's `nextSibling` is where that mutation left it.
  for (const record of records.toReversed()) {
    const { target, type } = record;
    if (type === 'characterData') {
      originals.delete(target);
      changed.add(target.parentNode);
    } else if (translated.has(target)) {
      putBack(record);
    } else {
      if (reverted.has(target)) dropCopies(record);
      changed.add(target);
    }
  }
  for (const parent of changed) if (parent) dropTranslation(parent);
}

/**
 * A browser's translator replaces text nodes with `<font>` elements, but Preact keeps writing to
 * the original nodes and positions others by them. So this keeps the originals in the page,
 * emptied. When an element's content changes, its stale translation is removed, and the translator
 * sees the new text.
 */
export function keepTranslatedTextLive(root: Element): void {
  const observer = new MutationObserver((records) => {
    reconcile(records);
    // Discard the mutations that `reconcile` itself made.
    observer.takeRecords();
  });
  observer.observe(root, { subtree: true, childList: true, characterData: true });
}
