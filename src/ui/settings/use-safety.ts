import { useEffect, useState } from 'preact/hooks';
import type { Safety } from '../../app/earlier-copies';
import { readSafety } from '../../app/earlier-copies';
import { head } from '../../app/phone';

/** The earlier copies and the way back from the last restore, read again after each action. */
export function useSafety(): Safety | undefined {
  const [safety, setSafety] = useState<Safety>();
  useEffect(() => {
    readSafety().then(setSafety);
  }, [head.value.last?.id]);
  return safety;
}
