import { signal } from '@preact/signals';
import { useMemo } from 'preact/hooks';
import type { Question } from '../../../app/dispatch/questions';
import type { ChoiceRequest } from '../../../rules/dice/requests';
import { Button, OptionButton, Sheet } from '../../kit/controls';
import { CreaturePips, CreatureToken, lookAt } from '../../kit/look';
import { ReportText } from '../../kit/result/report';
import { scene } from '../../phone';
import { DiceSheet } from './dice-sheet';

/** Labels this short, with details to match, fit side by side. */
const SHORT = 14;

function ChoiceSheet({ question, request }: { question: Question; request: ChoiceRequest }): VNode {
  const { reply, serial, canGoBack, sofar } = question;
  const { purpose, options, most } = request;
  const picked = useMemo(() => signal<string[]>([]), [serial]);
  const chosen = picked.value;
  const pick = (id: string, alone?: boolean): void => {
    if (most === 1 || alone) reply({ chosen: [id] });
    else picked.value = chosen.includes(id) ? chosen.filter((each) => each !== id) : [...chosen, id].slice(-most);
  };
  const actions = (
    <>
      {canGoBack && <Button text="Back" class="quiet" onClick={() => reply('back')} />}
      {most > 1 && (
        <Button
          text={chosen.length > 0 ? `Go on with ${chosen.length} chosen` : `Choose up to ${most}`}
          class="primary"
          disabled={chosen.length === 0}
          onClick={() => reply({ chosen })}
        />
      )}
    </>
  );
  const compact =
    options.length > 5 &&
    options.every(
      ({ id, label, detail = '' }) => !lookAt(scene.value, id) && label.length + detail.length <= 2 * SHORT,
    );
  return (
    <Sheet title={purpose} closeLabel="Cancel" actions={actions} focusKey={serial} onClose={() => reply('cancel')}>
      {sofar && (
        <div class="card">
          <ReportText report={{ ...sofar, who: '', working: 'These dice stand, even if you cancel.' }} />
        </div>
      )}
      {most > 1 && most < options.filter(({ alone }) => !alone).length && <small>Up to {most}.</small>}
      <div class={compact ? 'tiles skull-counts' : 'stack tight'}>
        {options.map(({ id, label, detail, alone }) => (
          <OptionButton
            key={id}
            text={[label, <CreaturePips key="pips" id={id} />]}
            token={<CreatureToken id={id} />}
            detail={detail}
            pressed={most > 1 && !alone ? chosen.includes(id) : undefined}
            onClick={() => pick(id, alone)}
          />
        ))}
      </div>
    </Sheet>
  );
}

export const QuestionSheet = ({ question }: { question: Question }): VNode =>
  question.request.kind === 'choice' ? (
    <ChoiceSheet question={question} request={question.request} />
  ) : (
    <DiceSheet question={question} request={question.request} />
  );
