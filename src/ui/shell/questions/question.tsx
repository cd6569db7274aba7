import type { Question } from '../../../app/dispatch/questions';
import { ChoiceSheet } from './choice-sheet';
import { DiceSheet } from './dice-sheet';

export const QuestionSheet = ({ question }: { question: Question }): VNode =>
  question.request.kind === 'choice' ? (
    <ChoiceSheet question={question} request={question.request} />
  ) : (
    <DiceSheet question={question} request={question.request} />
  );
