import type { ReactNode } from 'react';
import type { Lesson } from './lessons';

interface CoachProps {
  lesson: Omit<Lesson, 'deed'>;
  step: number;
  steps: number;
}

export function Coach({ lesson: { title, text, task }, step, steps }: CoachProps): ReactNode {
  return (
    <section
      aria-label="Lesson"
      aria-live="polite"
      className="relative flex h-28 items-center justify-center gap-x-6 bg-linear-to-b from-[#2c1f17] to-table px-4 max-sm:flex-col max-sm:items-start sm:h-20 [@media(max-height:520px)]:h-14"
    >
      <div
        className="absolute top-0 left-0 h-0.5 bg-gold transition-[width] duration-500"
        style={{ width: `${(100 * step) / steps}%` }}
      />
      <h1 className="flex shrink-0 items-baseline gap-x-2 font-display font-bold text-gold-bright sm:flex-col sm:items-end lg:text-xl">
        <span className="eyebrow font-sans">
          {step} of {steps}
        </span>
        {title}
      </h1>
      <p key={title} className="animate-rise text-[0.8125rem] leading-snug text-parchment lg:text-base">
        {text}
        <strong className="block text-good">{task}</strong>
      </p>
    </section>
  );
}
