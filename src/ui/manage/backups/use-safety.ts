import { useEffect, useState } from 'preact/hooks';
import { readSafety, type Safety } from '../../../app/backups/earlier-copies';
import { head, phone } from '../../phone';

/** The earlier copies and the way back from the last restore, read again after each action. */
export function useSafety(): Safety | undefined {
  const [safety, setSafety] = useState<Safety>();
  useEffect(() => {
    readSafety(phone).then(setSafety);
  }, [head.value.last?.id]);
  return safety;
}
