'use client';
// A browser's translator takes text nodes out of the page and puts its own in their place. React still holds the old
// ones, so it would crash as it removed one, and write new numbers where nobody sees them. We remember what each element
// held, and put that back just before React changes it. The translator then translates it afresh.
import { type ReactNode, useLayoutEffect } from 'react';

/** The children that React gave an element, with the words of those that are text. */
type Original = { node: Node; words: string | null }[];

const originals = new WeakMap<Node, Original>();
const homes = new WeakMap<Node, Node>();

/** What an element held before these changes. */
function rewind(parent: Node, changes: MutationRecord[]): Original {
  let nodes: Node[] = [...parent.childNodes];
  for (const { addedNodes, removedNodes, previousSibling } of changes
    .filter(({ target }) => target === parent)
    .reverse()) {
    const added = new Set(addedNodes);
    nodes = nodes.filter((node) => !added.has(node));
    nodes.splice(previousSibling ? nodes.indexOf(previousSibling) + 1 : 0, 0, ...removedNodes);
  }
  return nodes.map((node) => ({
    node,
    words: node instanceof Text ? (changes.find(({ target }) => target === node)?.oldValue ?? node.data) : null,
  }));
}

function remember(changes: MutationRecord[]): void {
  for (const { target, removedNodes } of changes) {
    if (originals.has(target) || ![...removedNodes].some((node) => node instanceof Text)) continue;
    const original = rewind(target, changes);
    originals.set(target, original);
    for (const { node } of original) homes.set(node, target);
  }
}

/** Elements that are still in place are not moved, or they would lose the focus. */
function restore(parent: Node): void {
  const original = originals.get(parent);
  if (!original || !(parent instanceof Element)) return;
  originals.delete(parent);
  for (const child of [...parent.childNodes]) if (!original.some(({ node }) => node === child)) child.remove();
  original.forEach(({ node, words }, place) => {
    if (node instanceof Text && words !== null) node.data = words;
    const present = parent.childNodes[place];
    if (!present) parent.append(node);
    else if (present !== node) present.before(node);
  });
}

let guarding = false;

function guard(): void {
  if (guarding) return;
  guarding = true;
  const observer = new MutationObserver(remember);
  observer.observe(document.body, { subtree: true, childList: true, characterDataOldValue: true });

  // Most translators run apart from the page's scripts. One that calls our wrapped methods is known by its <font> tags.
  let translating = false;
  function wrap(change: (this: Node, ...args: unknown[]) => unknown) {
    return function (this: Node, ...args: unknown[]): unknown {
      if (!translating && args[0] instanceof Element && args[0].localName === 'font') {
        translating = true;
        queueMicrotask(() => (translating = false));
      }
      if (translating) return change.apply(this, args);
      remember(observer.takeRecords());
      restore(this instanceof Text ? (homes.get(this) ?? this) : this);
      const result = change.apply(this, args);
      observer.takeRecords();
      return result;
    };
  }

  // These are all the ways in which React changes an element's children.
  for (const name of ['appendChild', 'insertBefore', 'removeChild', 'nodeValue', 'textContent']) {
    const { value, set } = Object.getOwnPropertyDescriptor(Node.prototype, name) ?? {};
    Object.defineProperty(Node.prototype, name, set ? { set: wrap(set) } : { value: wrap(value) });
  }
}

/** Lets the site work while a browser translates it. */
export function TranslationGuard(): ReactNode {
  useLayoutEffect(guard, []);
  return null;
}
