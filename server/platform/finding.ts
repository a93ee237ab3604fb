/** One thing that a check of the set-up found. Unless all is well, the text names the cause and the cure. */
export interface Finding {
  subject: 'Settings' | 'Database' | 'Disk' | 'Backups' | 'Address' | 'WebSocket';
  /** With a problem, the site does not work, or soon will not. */
  verdict: 'ok' | 'warning' | 'problem';
  text: string;
}

type Verdicts = Record<Finding['verdict'], (text: string) => Finding>;

export function findingsAbout(subject: Finding['subject']): Verdicts {
  return {
    ok: (text) => ({ subject, verdict: 'ok', text }),
    warning: (text) => ({ subject, verdict: 'warning', text }),
    problem: (text) => ({ subject, verdict: 'problem', text }),
  };
}
