import type { ReactNode } from 'react';
import { Sorcerers } from '@/app/_kit/card/sorcerers';
import { CURRENT_RULESET, onlineOptions } from '@/engine';
import { Badges, CardTypes, Formats, Glossary, Income, Orders } from './figures';

const { life, openingHand, handLimit, startingMagic, secondSeatMagic, schools, snares, nightfall } = CURRENT_RULESET;
const { deckSize, copyLimit, triggerLimit } = CURRENT_RULESET;
const { turnLimit } = onlineOptions(CURRENT_RULESET);

export const CHAPTERS: { id: string; title: string; body: ReactNode }[] = [
  {
    id: 'turn',
    title: 'A turn',
    body: (
      <>
        <p>
          You begin with <b>{life} life</b>, <b>{openingHand} cards</b> and {startingMagic || 'no'} magic. Whoever goes
          second starts with {startingMagic + secondSeatMagic} magic. Magic never refills and never drains away: you
          keep whatever you do not spend.
        </p>
        <ol>
          <li>Gain your income of magic. It grows as the game goes on.</li>
          <li>Draw a card, unless you hold {handLimit} or your deck is empty. Neither does you any harm.</li>
          <li>Each of your minions gets its action, and start-of-turn triggers fire.</li>
          <li>Play or set cards, attack, and use abilities and your power, in any order.</li>
          <li>End the turn, and end-of-turn triggers fire.</li>
        </ol>
        <Income />
      </>
    ),
  },
  {
    id: 'cards',
    title: 'The cards',
    body: (
      <>
        <CardTypes />
        <Badges />
      </>
    ),
  },
  {
    id: 'schools',
    title: 'Schools',
    body: (
      <>
        <p>
          Your deck has a <b>sorcerer</b>, whose <b>power</b> you may use once a turn. Cards of the sorcerer’s school,
          and neutral ones, cost what they say. A card of any other school costs <b>{schools?.surcharge} more</b>.
        </p>
        <Sorcerers />
      </>
    ),
  },
  {
    id: 'snares',
    title: 'Snares',
    body: (
      <>
        <p>
          For {snares?.setCost} magic, <b>set</b> a card face down. You have room for {snares?.limit}. A snare springs
          by itself on its cue, in your opponent’s turn, but only if you then have the magic to pay its cost. So magic
          that you save is a threat, and an opponent who has spent theirs is safe to attack.
        </p>
        <p>
          Any card can be set, as a <b>bluff</b> or to make room in your hand. It never springs, and you can play it
          from there later, at its usual cost.
        </p>
      </>
    ),
  },
  {
    id: 'attacking',
    title: 'Attacking',
    body: (
      <>
        <p>
          An <b>action</b> buys one attack, or one use of an activated ability. Attack your opponent and they lose life
          equal to the minion’s attack. Nothing blocks, though a guard must be dealt with first.
        </p>
        <p>
          A minion may attack your opponent <b>once a turn</b>, and <b>not on the turn that it enters play</b>. Swift
          and extra actions are for fighting minions and using abilities.
        </p>
        <p>
          Attack a minion and the two wound each other at once, so even a dying defender strikes back. A minion with no
          defence left dies, and goes on top of its owner’s <b>graveyard</b>. Damage from spells and abilities is never
          answered.
        </p>
      </>
    ),
  },
  {
    id: 'numbers',
    title: 'A minion’s numbers',
    body: (
      <>
        <p>
          Start from the printed numbers, then apply each enchantment, wound and gain <b>in the order they happened</b>.
          Giant Strength gives +2/+2. Enrage gives +3 attack, and doubles defence.
        </p>
        <Orders />
        <p>
          Taking an enchantment off removes only that step, which can be fatal. A minion that leaves play sheds its
          enchantments but keeps its wounds and gains, in your hand and in the graveyard alike. If enchantments grant
          activated abilities, the newest hides all the others.
        </p>
      </>
    ),
  },
  {
    id: 'triggers',
    title: 'Triggers',
    body: (
      <>
        <p>Only cards on the board react. When several react to one event, they always go in this order:</p>
        <ol>
          <li>The minions of the player whose turn it is, from left to right.</li>
          <li>That player’s ritual.</li>
          <li>The other player’s minions, from left to right.</li>
          <li>The other player’s ritual, and then their snares, the oldest first.</li>
        </ol>
        <p>
          Each finishes, with all that it causes, before the next begins. An effect on many minions reaches them in the
          same order. So if you have Aura of Power and play a 1/1 into an enemy Fire Elemental, it grows to 2/2 before
          it is burnt, and lives.
        </p>
      </>
    ),
  },
  { id: 'keywords', title: 'Keywords', body: <Glossary /> },
  {
    id: 'bad-hands',
    title: 'Bad hands',
    body: (
      <ul>
        <li>
          <b>Redraw.</b> Before you do anything else in your first turn, you may put any of your cards under your deck,
          and draw as many.
        </li>
        <li>
          <b>Tuck.</b> If you end a turn with {handLimit} cards and played none, you may put one at the bottom of your
          deck.
        </li>
      </ul>
    ),
  },
  {
    id: 'ending',
    title: 'How games end',
    body: (
      <>
        <p>A player with no life left loses at once; if both fall together, it is a draw.</p>
        <p>
          <b>Nightfall</b> ends a long game. From turn {nightfall}, counting both players’ turns, you lose life as each
          of your turns starts: 1, then 2, then 3, and so on. The table warns you two rounds ahead.
        </p>
        <p>
          It is a draw if turn {turnLimit} ever ends, or if one move sets off more than{' '}
          {triggerLimit.toLocaleString('en')} triggers. Online you can also concede, agree a draw, or lose on time.
        </p>
      </>
    ),
  },
  {
    id: 'decks',
    title: 'Decks',
    body: (
      <p>
        A deck for the queues has exactly <b>{deckSize} cards</b> that you own, with at most {copyLimit.common} of a
        name and {copyLimit.legendary} of each legendary. Foil, full-art and secret rare copies play exactly like plain
        ones.
      </p>
    ),
  },
  { id: 'formats', title: 'Formats', body: <Formats /> },
  {
    id: 'fair-play',
    title: 'Fair play',
    body: (
      <>
        <p>
          In a rated game you choose your own moves. Letting a program play them or suggest them is <b>cheating</b>, and
          can get you banned. Report it from the player’s profile. A tracker that only counts the cards you have seen is
          fine.
        </p>
        <p>
          Programs are welcome on <b>bot accounts</b>, whose names begin with [BOT]. You meet one only in a challenge,
          or in an event that admits bots. Such a game is never rated for you, and pays nothing.
        </p>
      </>
    ),
  },
];
