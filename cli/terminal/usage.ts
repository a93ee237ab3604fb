export const USAGE = `Flags of the terminal game, with one dash or two:
  -deck1 FILE   Player 1's deck; otherwise ./default.deck, or the built-in deck
  -deck2 FILE   Player 2's deck, likewise
  -init FILE    Lines to read as if typed, before standard input
  -bot LEVEL    Player 2 is a bot: novice, greedy or master
  -rules N      The version of the rules; otherwise the oldest that has both decks' cards
  -seed N       A repeatable shuffle
  -testing      No shuffle, nothing is too expensive, and draw and discard work`;
