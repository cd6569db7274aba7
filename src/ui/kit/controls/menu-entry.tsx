import type { EmblemId } from '../look';
import { Button } from './button';
import { dismiss } from './presenting';

/** A pictured button in a sheet's menu. `does` is an address or an action. */
export function menuEntry(text: string, emblem: EmblemId, does: string | (() => unknown), detail?: string): VNode {
  const action = typeof does === 'string' ? { to: does, onClick: dismiss } : { onClick: does };
  return <Button text={text} look={{ emblem }} detail={detail} {...action} />;
}
