import { newId } from '../../../app/random';
import { isOfferedLevels } from '../../../rules/crypt-master/queries';
import { act, scene } from '../../phone';
import { addressOf, Button } from '../controls';
import { NotInTheBook } from '../rulings/tags';

export const LEVELS_PITCH =
  'The book prints no level table. Ours gives each class a level every two or three dungeons.';

export const chooseLevels = (suggestedLevels: boolean): Promise<boolean> =>
  act({
    on: 'phone',
    type: 'house-rules',
    id: newId(),
    what: `${suggestedLevels ? 'On' : 'Off'}: Suggested levels`,
    rules: { suggestedLevels },
  });

/** Asks a table once. Settings can change the answer. */
export function LevelsOffer(): VNode | null {
  if (!isOfferedLevels(scene.value)) return null;
  return (
    <section class="card stack tight no-print" aria-label="Suggested levels">
      <p>
        <a href={addressOf('table/suggested-levels')}>
          <b>Suggested levels</b>
        </a>{' '}
        <NotInTheBook />
      </p>
      <small>{LEVELS_PITCH}</small>
      <div class="tiles" style={{ '--tile': '7rem' }}>
        <Button text="Use them" class="quiet" onClick={() => chooseLevels(true)} />
        <Button text="No thanks" class="quiet" onClick={() => chooseLevels(false)} />
      </div>
    </section>
  );
}
