// dependency-cruiser's own rule for folders misses a cycle between a folder's files and its subfolder, and one that
// enters a folder by one subfolder and leaves it by another.

/** The two folders that an import crosses between, where their paths part. A folder's own files count as one. */
function crossing(from, to) {
  const [a, b] = [from, to].map((file) => file.split('/').slice(0, -1));
  let shared = 0;
  while (shared < a.length && a[shared] === b[shared]) shared++;
  return [a, b].map((folders) => folders.slice(0, shared + 1).join('/'));
}

/** Takes imports as `[from, to]` files, and gives those that lie on a cycle between folders. */
export function importsInFolderCycles(imports) {
  const next = new Map();
  for (const [from, to] of imports.map((pair) => crossing(...pair))) {
    if (from !== to) next.set(from, (next.get(from) ?? new Set()).add(to));
  }
  function leads(from, to) {
    const reached = new Set([from]);
    for (const folder of reached) for (const further of next.get(folder) ?? []) reached.add(further);
    return reached.has(to);
  }
  return imports.filter((pair) => {
    const [from, to] = crossing(...pair);
    return from !== to && leads(to, from);
  });
}
