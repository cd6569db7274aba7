import type { VNode } from 'preact';
import { outcomeLines, termsText } from '../../../rules/crypt-master/dungeon/descriptions';
import type { Adventure, Feature } from '../../../rules/crypt-master/model/adventure';
import { scene } from '../../phone';

export function FeatureText({ adventure, feature }: { adventure: Adventure; feature: Feature }): VNode {
  const { book } = scene.value;
  return (
    <div class="feature-text">
      <p>{termsText(book, adventure, feature)}</p>
      {outcomeLines(book, adventure, feature).map(([label, words]) => (
        <p key={label}>
          <b>{label}:</b> {words}
        </p>
      ))}
    </div>
  );
}
