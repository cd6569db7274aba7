import type { ComponentChildren } from 'preact';
import type { Tale } from '../../../rules/crypt-master/model';
import { Emblem } from '../look';

/** How a dungeon ended, under a wreath or a grave. */
export const TaleCard = ({ tale, children }: { tale: Tale; children?: ComponentChildren }): VNode => (
  <section class="card tinted tale" data-colour={tale.lost ? 'steel' : 'gold'} aria-label={`The end of ${tale.title}`}>
    <Emblem of={tale.lost ? 'sign/grave' : 'sign/level'} />
    <small>{tale.title}</small>
    <h3>{tale.ending}</h3>
    {children}
  </section>
);
