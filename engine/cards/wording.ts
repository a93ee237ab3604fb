// Rules text is put together from the same values that the rules run, so the two can't drift apart.
import type { Condition, Effect, Modifier } from './definition';
import { capitalised, signed } from './names';

export function sentences(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(' ');
}

/** `lead` is empty, a label such as `Arrival: `, or the first half of a sentence. */
export function abilityText(lead: string, condition: Condition | null, effects: readonly Effect[]): string {
  if (effects.length === 0) return '';
  const steps = effects.map(({ text }, at) => {
    const previous = effects[at - 1];
    if (!previous) return text;
    return (at === effects.length - 1 ? 'then ' : '') + text.replace(`${previous.text} for each`, 'one more for each');
  });
  const body = [...(condition ? [condition.text] : []), ...steps].join(', ');
  if (!lead.endsWith(', ')) return `${lead}${capitalised(body)}.`;
  return `${lead}${lead.includes('this minion') ? body.replaceAll('this minion', 'it') : body}.`;
}

function changeText(noun: string, { times, plus }: Modifier): string | false {
  if (times === 1) return plus !== 0 && `Gives ${signed(plus)} ${noun}.`;
  return times === 0 ? `Sets ${noun} to ${plus}.` : `Doubles ${noun}.`;
}

export function modifierText(attack: Modifier, defence: Modifier): string | false {
  if (attack.times === 1 && defence.times === 1) return `Gives ${attack.label}/${defence.label}.`;
  if (attack.label === defence.label) return changeText('attack and defence', attack);
  return sentences(changeText('attack', attack), changeText('defence', defence));
}
