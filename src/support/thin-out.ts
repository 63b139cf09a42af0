/** Exactly `count` of the items, or all if there are fewer, spread evenly from the first. */
export function spreadOver<Item>(items: readonly Item[], count: number): Item[] {
  const kept = Math.min(count, items.length);
  return Array.from({ length: kept }, (_, at) => items[Math.floor((at * items.length) / kept)]);
}

/** Every item, every second one, or fewer still: as few steps apart as leaves at most `most`. */
export function thinnedOut<Item>(items: readonly Item[], most: number): Item[] {
  const stride = Math.ceil(items.length / most);
  return items.filter((_, at) => at % stride === 0);
}
