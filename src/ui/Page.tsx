import type { ComponentChildren, VNode } from 'preact';
import type { Accent } from './accent.ts';
import { Bar } from './Bar.tsx';
import './page.css';

interface PageProps {
  title: string;
  accent?: Accent;
  /** Lets cards stand side by side on a large screen. */
  wide?: boolean;
  /** For the screen's own styles. */
  class?: string;
  children: ComponentChildren;
}

/** A screen that scrolls: a bar above a column of cards. */
export function Page({ title, accent, wide, class: className = '', children }: PageProps): VNode {
  return (
    <main class={`${wide ? 'page wide' : 'page'} ${className}`} data-accent={accent}>
      <Bar title={title} />
      <div class="page-cards">{children}</div>
    </main>
  );
}

interface CardProps {
  title: string;
  class?: string;
  children: ComponentChildren;
}

export function Card({ title, class: className = '', children }: CardProps): VNode {
  return (
    <section class={`card ${className}`}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}
