// A browser that translates a page swaps its text nodes for `<font>` elements, and Preact would go on writing to nodes
// that nobody sees. So each node is put back, empty, beside its translation. When Preact next changes that element, the
// translation goes and the words return, for the browser to translate afresh.

/** By parent: its `<font>`s, and its emptied text nodes with their words. */
const translated = new WeakMap<Node, { fonts: Element[]; texts: Map<Text, string> }>();
/** The browser may take a node out again before Preact's change to it is heard of. */
const parents = new WeakMap<Node, Node>();

/** The app has none of its own. */
const fontsAddedBy = ({ addedNodes }: MutationRecord): Element[] =>
  [...addedNodes].filter((node): node is Element => node.nodeName === 'FONT');

/** A translator may take the text out first. Unlike Preact, it then leaves the text's neighbour alone. */
const makesWayFor = (
  { target, removedNodes: [text], nextSibling }: MutationRecord,
  next?: MutationRecord,
): boolean =>
  Boolean(text?.nodeValue) &&
  next?.target === target &&
  next.nextSibling === nextSibling &&
  next.removedNodes.length === 0 &&
  fontsAddedBy(next).length > 0 &&
  nextSibling?.parentNode !== null;

function putTextsBack(swap: MutationRecord): void {
  const { target, removedNodes, nextSibling } = swap;
  const { fonts = [], texts = new Map() } = translated.get(target) ?? {};
  translated.set(target, { fonts: [...fonts, ...fontsAddedBy(swap)], texts });
  for (const node of removedNodes) {
    if (!(node instanceof Text) || node.parentNode || node.data === '') continue;
    texts.set(node, node.data);
    parents.set(node, target);
    node.data = '';
    target.insertBefore(node, nextSibling?.parentNode === target ? nextSibling : null);
  }
}

function dropTranslations(parent: Node, rewritten: Node[]): void {
  const { fonts = [], texts = [] } = translated.get(parent) ?? {};
  translated.delete(parent);
  for (const font of fonts) font.remove();
  for (const [text, words] of texts) {
    if (!rewritten.includes(text)) text.data = words;
    // A translator may watch only for nodes that are added.
    text.parentNode?.insertBefore(text, text);
  }
}

/** Keeps the screen up to date while the browser translates it. */
export function survivePageTranslation(root: Node): void {
  const observer = new MutationObserver((changes) => {
    const targets = changes.map(({ target }) => target);
    const swaps: MutationRecord[] = [];
    changes.forEach((change, index) => {
      const { target } = change;
      const isSwap = fontsAddedBy(change).length > 0 || makesWayFor(change, changes[index + 1]);
      if (isSwap || swaps.some((swap) => swap.target === target)) swaps.unshift(change);
      else dropTranslations(parents.get(target) ?? target, targets);
    });
    // The last is undone first, so that each node finds the neighbour that it had.
    swaps.forEach(putTextsBack);
    observer.takeRecords();
  });
  observer.observe(root, { subtree: true, childList: true, characterData: true });
}
