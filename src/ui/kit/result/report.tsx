import type { ComponentChildren } from 'preact';
import type { Report } from '../../../rules/results/report';

/** Whatever changes the game is always in view. */
export const newsIn = ({ deaths, losses = [] }: Report): string =>
  [...deaths.map((name) => `${name} dies.`), ...losses].join(' ');

interface ReportTextProps {
  report: Report;
  aside?: string;
  /** The name of whoever is looking, who need not be told it. */
  reader?: string;
  children?: ComponentChildren;
}

/** The words of a result. The spaces between its parts keep them apart for a screen reader. */
export function ReportText({ report, aside, reader, children }: ReportTextProps): VNode {
  const { who, what, headline, total, lines, working } = report;
  const news = newsIn(report);
  const deed = what === headline ? '' : what;
  return (
    <span class="report">
      <small class="caption">
        {who && <span class={who === reader ? 'unseen' : undefined}>{deed ? `${who} · ` : who}</span>}
        {deed}
        {aside && <span class="repeats">{deed || (who && who !== reader) ? ` · ${aside}` : aside}</span>}{' '}
      </small>
      <strong>
        <span class="headline">{headline}</span>
        {total && (
          <>
            {' ·'} <span class="total">{total}</span>
          </>
        )}{' '}
      </strong>
      <span class="news">
        {news && <b>{news} </b>}
        {children}
      </span>
      {lines.map((line, index) => (
        <span key={index} class={index === 0 ? 'sentence' : 'rest'}>
          {line}{' '}
        </span>
      ))}
      {working && <small class="rest">{working}</small>}
    </span>
  );
}
