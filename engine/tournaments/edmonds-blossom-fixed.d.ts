declare module 'edmonds-blossom-fixed' {
  /** Each vertex's partner in a matching of the greatest weight, or -1. Weights must be whole numbers. */
  export default function blossom(edges: [from: number, to: number, weight: number][], mostPairs: boolean): number[];
}
