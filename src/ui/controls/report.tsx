import type { ComponentChildren, VNode } from 'preact';
import type { Report } from '../../rules/dice/report';

/** The words of a result. The spaces between its parts keep them apart for a screen reader. */
export function ReportText({
  report,
  aside,
  children,
}: {
  report: Report;
  aside?: string;
  children?: ComponentChildren;
}): VNode {
  const { who, what, headline, total, deaths, lines, working } = report;
  return (
    <span class="report">
      <small>{[who, what, aside].filter(Boolean).join(' · ')} </small>
      <strong>
        {headline}
        {total && (
          <>
            {' ·'} <span class="total">{total}</span>
          </>
        )}{' '}
      </strong>
      {deaths.map((name) => (
        <b key={name}>{name} dies. </b>
      ))}
      {children}
      {lines.map((line, index) => (
        <span key={index}>{line} </span>
      ))}
      {working && <small>{working}</small>}
    </span>
  );
}
