import { ELSEWHERE, type Gift } from '../../../rules/crypt-master/model';
import { guestAt, heroIds, isHere, nameOf } from '../../../rules/crypt-master/scene/scene';
import { combatants } from '../../../rules/crypt-master/turn/order';
import { dismiss, OptionButton } from '../../kit/controls';
import { lookAt, STRANGER, Token } from '../../kit/look';
import { act, scene } from '../../phone';

/** Everyone who can be handed something. `gift` gives nothing while what was typed cannot be read. */
export function GiveButtons({ id, gift }: { id: string; gift: () => Gift | undefined }): VNode {
  const now = scene.value;
  const guests = combatants(now).filter((other) => guestAt(now, other));
  const give = (to: string) => (): void => {
    const given = gift();
    if (!given) return;
    dismiss();
    act({ on: 'creature', actor: id, type: 'give', to, gift: given });
  };
  const route = (to: string): string =>
    now.remote.has(to) ? 'to their phone' : isHere(now, to) ? 'on this phone' : 'told aloud';
  return (
    <div class="stack tight">
      {[...heroIds(now).filter((other) => other !== id), ...guests, ELSEWHERE].map((to) => (
        <OptionButton
          text={`Give to ${nameOf(now, to) || 'someone else'}`}
          key={to}
          token={<Token {...(lookAt(now, to) ?? STRANGER)} />}
          detail={route(to)}
          onClick={give(to)}
        />
      ))}
    </div>
  );
}
